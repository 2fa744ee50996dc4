"""`daifugo audit`, kept running so that it is cheap to call after every fault.

Each line in is the database's port and the matches to look at; each line out is a list of mismatches.
"""

import io
import json
import sys
from contextlib import suppress
from unittest import mock

import django
from django.core.management import CommandError, call_command
from django.db import connection


def mismatches(port, matches):
    from games.management.commands import audit
    from games.store.facts import MatchSecrets

    connection.settings_dict["PORT"] = port
    output = io.StringIO()
    chosen = MatchSecrets.objects.filter(id__in=matches)
    with mock.patch.object(audit, "every_match", chosen.all), suppress(CommandError):
        call_command("audit", stdout=output)
    connection.close()
    return [line for line in output.getvalue().splitlines() if line != f"Matches audited: {len(matches)}"]


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(json.dumps(mismatches(*json.loads(line))), flush=True)
