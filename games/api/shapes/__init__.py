"""Views and events, described for the schema."""
