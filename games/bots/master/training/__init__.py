"""Learns the weights from self-play: `python -m games.bots.master.training`."""
