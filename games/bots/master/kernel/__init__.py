"""A round on bitboards, compiled by numba, for playouts. It judges no real move: the engine does that."""
