"""The log of every match, in Postgres, and the projections made from it."""
