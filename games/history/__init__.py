"""Results, statistics and ratings: what is known across matches."""
