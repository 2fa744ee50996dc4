from django.urls import path

from games.api.sandbox.views import Scenarios

urlpatterns = [path("scenarios", Scenarios.as_view())]
