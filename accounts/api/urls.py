from django.urls import path

from accounts.api import guests, me

urlpatterns = [
    path("guests", guests.Guests.as_view()),
    path("me", me.Me.as_view()),
]
