"""Routes across matches: histories, players, statistics and the leaderboard."""
