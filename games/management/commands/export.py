import io
from argparse import ArgumentParser
from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from accounts.models import Account
from games.services import records


class Command(BaseCommand):
    help = "Prints the records of the matches that are over, as JSON Lines."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--player", help="a username or an account's id")
        parser.add_argument("--since", help="the first date or time of a match's end")
        parser.add_argument("--until", help="the last")

    def handle(self, *args: Any, **options: Any) -> None:
        account = None if options["player"] is None else _account(options["player"])
        since, until = _moment(options, "since", time.min), _moment(options, "until", time.max)
        if since and until and since > until:
            raise CommandError("--since is after --until.")
        # JSON is UTF-8 whatever the locale.
        if isinstance(out := self.stdout._out, io.TextIOWrapper):
            out.reconfigure(encoding="utf-8")
        count = 0
        for line in records.export(settings.LANGUAGE_CODE, account, since, until):
            self.stdout.write(line.decode())
            count += 1
        self.stderr.write(f"Records exported: {count}", str)


def _account(player: str) -> UUID:
    """An id is taken on trust, since an erased account's matches remain."""
    with suppress(ValueError):
        return UUID(player.strip())
    try:
        return Account.objects.get_by_natural_key(player).id
    except Account.DoesNotExist:
        raise CommandError(f"No account has the username {player!r}. For a guest, give the id.") from None


def _moment(options: dict[str, Any], name: str, time_of_day: time) -> datetime | None:
    if (text := options[name]) is None:
        return None
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text), time_of_day, UTC)
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise CommandError(
            f"--{name} must look like 2026-01-31 or 2026-01-31T09:05Z, not {text!r}."
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
