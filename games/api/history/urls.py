from django.urls import path

from games.api.history import export, leaderboard, lists, ratings, stats

urlpatterns = [
    path("me/matches", lists.OwnMatches.as_view()),
    path("me/export", export.Exporting.as_view()),
    path("players/<str:id>", ratings.PlayerProfile.as_view()),
    path("players/<str:id>/matches", lists.PlayerMatches.as_view()),
    path("players/<str:id>/ratings", ratings.RatingHistory.as_view()),
    path("players/<str:id>/stats", stats.PlayerStats.as_view()),
    path("leaderboard", leaderboard.Leaderboard.as_view()),
]
