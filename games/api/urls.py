from django.urls import include, path

from games.api import events, matches, moves, rulesets, seats

urlpatterns = [
    path("", include("games.api.audit.urls")),
    path("", include("games.api.history.urls")),
    path("rulesets", rulesets.RulesetList.as_view()),
    path("matches", matches.Matches.as_view()),
    path("matches/join", seats.JoiningByCode.as_view()),
    path("matches/<str:id>", matches.MatchDetail.as_view()),
    path("matches/<str:id>/moves", moves.Moves.as_view()),
    path("matches/<str:id>/events", events.Events.as_view()),
    path("matches/<str:id>/stream", events.EventStream.as_view()),
    path("matches/<str:id>/hint", moves.Hints.as_view()),
    path("matches/<str:id>/join", seats.Joining.as_view()),
    path("matches/<str:id>/start", seats.Starting.as_view()),
]
