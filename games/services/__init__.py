"""The one way to change a match, for players, bots and clocks alike; and the reads that routes share."""
