import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.support.tables import LONG_DEAL


def set_wrong(guide, error):
    """Gives the guide's program a device whose clock is out by `error`."""

    class WrongDatetime(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + error

    guide.datetime = WrongDatetime
    guide.time = SimpleNamespace(**vars(time) | {"time": lambda: time.time() + error.total_seconds()})


@pytest.mark.parametrize("hours", [-1, 1])
def test_the_countdown_is_right_on_a_clock_that_is_an_hour_wrong(guide, guest, hours):
    set_wrong(guide, timedelta(hours=hours))
    client, asked = guest(), time.monotonic()
    view = client.create({"turn_seconds": 600, "deals": [LONG_DEAL]})
    seconds_left = guide.countdown(view, 0)
    # The most that it can be out by: the request's whole time, and the rounding of two timestamps.
    slack = time.monotonic() - asked + 0.01
    deadline = datetime.fromisoformat(view["waiting_for"][0]["deadline"])

    def by_the_clock_of(device):
        return (deadline - device.now(UTC)).total_seconds()

    for _ in range(2):
        before, shown, after = by_the_clock_of(datetime), seconds_left(), by_the_clock_of(datetime)
        assert after - 0.01 <= shown <= before + slack
        assert round((shown - by_the_clock_of(guide.datetime)) / 3600) == hours
        time.sleep(0.5)


def test_there_is_no_countdown_without_a_clock(guide, guest):
    assert guide.countdown(guest().create({"deals": [LONG_DEAL]}), 0) is None
