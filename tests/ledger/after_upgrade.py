"""For `manage.py shell`, on a release's database: its matches are entered, and bear out its ratings."""

import shutil
import tempfile
from pathlib import Path

from django.conf import settings

from games.history.models import RatedMatch
from games.ledger.models import Entry
from games.store.facts import MatchSecrets, Signature
from tests.ledger.support import Watcher, settle


def check(monitor):
    """A new monitor agrees. So does the one whose folder the release left at this path, if it left one."""
    settings.THROTTLE = False
    settle()
    for step, facts in {"created": MatchSecrets, "ended": Signature, "rated": RatedMatch}.items():
        assert Entry.objects.filter(type=step).count() == facts.objects.count() > 0
    with tempfile.TemporaryDirectory() as folder:
        states = [Path(folder, "new")]
        if Path(monitor).exists():
            states.append(shutil.copytree(monitor, Path(folder, "old")))
        for state in states:
            status, said = Watcher(state)()
            assert status == 0 and "ratings: all 0" not in said, said
