"""Run in `manage.py shell`: bots finish every running match, from where its snapshot or its log stands."""

from random import Random

from django.utils import timezone
from msgspec.structs import replace

from games import bots
from games.engine.commands import BOT, PLAYER
from games.engine.decide import decide
from games.engine.view import view
from games.store import log
from games.store.append import append
from games.store.models import Match
from games.tournaments import upkeep

rng = Random(0)
for match in Match.objects.filter(status="playing"):
    head = log.load(str(match.pk))
    while asks := head.state.asks:
        move = bots.choose("easy", view(head.state, asks[0].seat), rng)
        move = replace(move, by=BOT if asks[0] in head.state.bot_asks else PLAYER)
        head = append(head, decide(head.state, move, head.secrets, timezone.now())).head
upkeep.score()
