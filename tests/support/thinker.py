"""For tests that need a real thinker, which first has to compile its kernel on a fresh machine."""

import time

KERNEL_SECONDS = 600


def review_of(caller, match, seat=0):
    deadline = time.monotonic() + KERNEL_SECONDS
    while (reply := caller.get(f"/matches/{match}/review?seat={seat}")).status == 202:
        assert time.monotonic() < deadline, reply
        time.sleep(0.5)
    assert reply.status == 200, reply
    return reply.body
