"""The game itself, with no Django, I/O or clock.

`decide` turns a command into events, `evolve` folds an event into the state, and `view` is all
that one viewer may know of it.
"""
