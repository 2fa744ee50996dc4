"""Routes for checking a match: records, receipts and keys."""
