from django.urls import include, path

from games.api import events, inbox, matches, moves, review, rulesets, seats, table

urlpatterns = [
    # Routes are tried in order, so the busiest come first.
    path("matches/<str:id>/moves", moves.Moves.as_view()),
    path("matches/<str:id>/events", events.Events.as_view()),
    path("", include("games.api.sandbox.urls")),
    path("", include("games.api.audit.urls")),
    path("", include("games.api.history.urls")),
    path("rulesets", rulesets.RulesetList.as_view()),
    path("matches", matches.Matches.as_view()),
    path("matches/join", seats.JoiningByCode.as_view()),
    path("matches/<str:id>", matches.MatchDetail.as_view()),
    path("matches/<str:id>/stream", events.EventStream.as_view()),
    path("matches/<str:id>/hint", moves.Hints.as_view()),
    path("matches/<str:id>/review", review.Reviewing.as_view()),
    path("matches/<str:id>/join", seats.Joining.as_view()),
    path("matches/<str:id>/start", table.Starting.as_view()),
    path("matches/<str:id>/invite", table.Inviting.as_view()),
    path("matches/<str:id>/remove", table.Removing.as_view()),
    path("matches/<str:id>/leave", table.Leaving.as_view()),
    path("matches/<str:id>/resume", table.Resuming.as_view()),
    path("matches/<str:id>/rematch", seats.Rematching.as_view()),
    path("quick-match", seats.QuickMatching.as_view()),
    path("me/inbox", inbox.Inbox.as_view()),
]
