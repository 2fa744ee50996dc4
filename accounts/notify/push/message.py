"""What a push says. It is made from a notice alone, so it can hold no card."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.names import isolated
from accounts.notify import inbox, kinds
from accounts.notify.models import Notice, Push
from restkit import clock

# Unless it has a deadline.
LASTS = timedelta(days=1)

_SENTENCES = {
    kinds.INVITED: gettext_noop("You are invited to a table."),
    kinds.DECLINED: gettext_noop("Your invitation was declined."),
    kinds.REMOVED: gettext_noop("You no longer have a seat at the table."),
    kinds.NOW_HOST: gettext_noop("You are now the host of the table."),
    kinds.CALLED_OFF: gettext_noop("Your table was called off."),
    kinds.STARTED: gettext_noop("Your match has started."),
    kinds.YOUR_TURN: gettext_noop("It is your turn."),
    kinds.AWAY: gettext_noop("A bot is playing for you while you are away."),
    kinds.ENDED: gettext_noop("Your match is over. See the result."),
    kinds.RATED: gettext_noop("Your rating has been updated."),
    kinds.ANNULLED: gettext_noop("A match of yours was taken out of the ratings."),
    kinds.FRIEND_REQUEST: gettext_noop("You have a friend request."),
    kinds.FRIEND_ACCEPTED: gettext_noop("Your friend request was accepted."),
    kinds.RENAMED: gettext_noop("The operator has changed your name."),
    kinds.TOURNAMENT_ENDED: gettext_noop("Your tournament is over. See the standings."),
    kinds.ENTRY_REMOVED: gettext_noop("The organiser has removed you from a tournament."),
    kinds.POINTS_ADJUSTED: gettext_noop("The organiser has adjusted your points."),
}
_WITH_SENDER = {
    kinds.INVITED: gettext_noop("%(name)s invites you to a table."),
    kinds.DECLINED: gettext_noop("%(name)s declined your invitation."),
    kinds.YOUR_TURN: gettext_noop("It is your turn. %(name)s is waiting for you."),
    kinds.FRIEND_REQUEST: gettext_noop("%(name)s wants to be your friend."),
    kinds.FRIEND_ACCEPTED: gettext_noop("%(name)s is now your friend."),
}


@dataclass(frozen=True)
class Message:
    title: str
    body: str
    # For the app. FCM takes only text, and keeps the name `from` for itself.
    data: dict[str, str]
    # A later push on the same topic replaces this one, on its way and on the screen.
    topic: str
    expires_at: datetime

    def seconds_left(self) -> int:
        return max(0, int((self.expires_at - clock.now()).total_seconds()))


def expiry(notice: Notice) -> datetime:
    return notice.deadline or notice.at + LASTS


def written(push: Push) -> Message:
    notice = inbox.as_json(push.notice)
    fields = notice | {"from": None, "reason": None, "sender": notice["from"] and notice["from"]["id"]}
    data = {name: str(value) for name, value in fields.items() if value}
    with translation.override(push.address.language):
        return Message(_("Daifugo"), _sentence(notice), data, push.topic, expiry(push.notice))


def _sentence(notice: dict[str, Any]) -> str:
    kind = notice["type"]
    if kind == kinds.ENDED and notice["reason"]:
        kind = kinds.CALLED_OFF
    if notice["from"] and kind in _WITH_SENDER:
        mark = "BOT " if notice["from"]["is_bot"] else ""
        return _(_WITH_SENDER[kind]) % {"name": mark + isolated(notice["from"]["display_name"])}
    if kind in _SENTENCES:
        return _(_SENTENCES[kind])
    return _("There is news of your match.") if notice["match"] else _("There is news for you.")
