"""What one match does to its players' ratings: OpenSkill's Plackett-Luce model."""

from collections.abc import MutableMapping, Sequence
from typing import TypeAlias
from uuid import UUID

from openskill.models import PlackettLuce

from games.history.models import Rating, RatingChange, Skill
from games.store.models import Member

Ratings: TypeAlias = MutableMapping[tuple[UUID, str], Skill]

FIGURES = ("mu", "sigma", "rating", "matches")
# Spelt out, so that new defaults in the library do not change old ratings.
MU, SIGMA = 25.0, 25 / 3
_MODEL = PlackettLuce(mu=MU, sigma=SIGMA, beta=25 / 6, kappa=0.0001, tau=25 / 300)
_NEWCOMER = Rating(mu=MU, sigma=SIGMA, rating=0.0, matches=0)


def rate(ratings: Ratings, position: int, members: Sequence[Member]) -> list[RatingChange]:
    """Moves `ratings` on by one match, given its rated members in the order of their seats."""
    before = [ratings.get((member.account, member.preset), _NEWCOMER) for member in members]
    places = [member.rated_place or len(members) for member in members]
    teams = _MODEL.rate(
        [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before],
        ranks=list(places),
    )
    changes = [
        RatingChange(
            account=member.account,
            preset=member.preset,
            mu=new.mu,
            sigma=new.sigma,
            rating=new.ordinal(),
            matches=old.matches + 1,
            position=position,
            match=member.match_id,
            at=member.ended_at or member.created_at,
            place=place,
            players=len(members),
            change=new.ordinal() - old.rating,
        )
        for member, place, old, (new,) in zip(members, places, before, teams, strict=True)
    ]
    ratings.update({(change.account, change.preset): change for change in changes})
    return changes


def as_rating(skill: Skill) -> Rating:
    figures = {name: getattr(skill, name) for name in FIGURES}
    return Rating(account=skill.account, preset=skill.preset, **figures)
