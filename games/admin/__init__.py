"""The admin's pages for matches. Importing one registers it."""

from games.admin import matches, readings

__all__ = ["matches", "readings"]
