"""A client of the UECda championship's server, for any level.

`tables` reads and writes its messages, `game` turns them into views, and `client` plays a match.
"""
