"""Makes a database that has gone back in time safe to serve. Both run in the restore's own transaction."""

from contextlib import suppress

import msgspec
from django.db import connection
from django.utils import timezone

from games.engine.commands import Abort
from games.engine.decide import decide
from games.engine.refusals import MatchOver
from games.store import log
from games.store.append import append
from games.store.facts import MatchSecrets
from games.store.rebuild import Damaged, rebuild


def abort_unfinished() -> int:
    """Any of them may since have ended and published its seed. A waiting table already has its own.

    They are found by the facts, since `rebuild` would bring back one that a projection had lost.
    """
    aborted = 0
    for secrets in MatchSecrets.objects.filter(signature=None).order_by("id"):
        # One damaged match must not keep the others from being restored. `audit` will name it.
        with suppress(Damaged):
            rebuild(secrets)
        # Nobody can play on in these either.
        with suppress(log.NoSuchMatch, msgspec.DecodeError, MatchOver):
            head = log.load(str(secrets.id))
            # Not `submit`: no server is running, to race with or to be told.
            append(head, decide(head.state, Abort("restored"), head.secrets, timezone.now()))
            aborted += 1
    return aborted


def skip_notice_numbers() -> None:
    """Inbox cursors and webhook receivers remember later ones. No server uses a number each microsecond."""
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT setval(numbers, greatest(nextval(numbers), %s))
            FROM pg_get_serial_sequence('games_notice', 'id') AS numbers
            """,
            [int(timezone.now().timestamp() * 1_000_000)],
        )
