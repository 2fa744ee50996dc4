from django.urls import path

from games.api.audit import checking, records

urlpatterns = [
    path("keys", records.Keys.as_view()),
    path("matches/<str:id>/record", records.MatchRecord.as_view()),
    path("matches/<str:id>/receipt", records.MatchReceipt.as_view()),
    path("me/records", records.OwnRecords.as_view()),
    path("records/verify", checking.Verifying.as_view()),
    path("records/frames", checking.Framing.as_view()),
]
