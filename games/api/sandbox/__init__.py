"""Ready-made matches for client developers."""
