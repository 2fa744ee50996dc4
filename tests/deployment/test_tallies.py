from contextlib import suppress
from functools import partial

import pytest
from django.db import connection, transaction

from restkit import tallies
from tests.support.database import at_once

pytestmark = pytest.mark.usefixtures("committed")


def test_counts_from_many_connections_all_add_up():
    at_once(*[partial(tallies.count, "fallbacks", "busy")] * 6, partial(tallies.count, "fallbacks"))
    assert tallies.totals() == [("fallbacks", "", 1), ("fallbacks", "busy", 6)]


def test_what_is_rolled_back_is_not_counted():
    with suppress(KeyError), transaction.atomic():
        tallies.count("fallbacks", "undone")
        raise KeyError
    with transaction.atomic():
        tallies.count("fallbacks", "done")
    assert tallies.totals() == [("fallbacks", "done", 1)]


def test_a_lost_connection_loses_the_count_and_nothing_else(caplog):
    connection.ensure_connection()
    connection.connection.close()
    tallies.count("fallbacks")
    connection.close()
    assert "Could not count fallbacks" in caplog.text
    assert tallies.totals() == []
