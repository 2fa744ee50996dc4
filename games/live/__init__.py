"""The thin ASGI layer. Django stays synchronous; clients that wait are parked here, without a thread.

A DRF view admits each request and, with nothing to send yet, returns a `Parked` reply. What a
client may see is decided by that reply's follower. This layer only waits and writes.
"""
