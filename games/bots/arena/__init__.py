"""Bots against each other, with no server: `schedule` seats them, `match` plays, `scores` adds up."""
