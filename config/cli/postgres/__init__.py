"""A private Postgres: finding its programs, and running a cluster in the data folder."""
