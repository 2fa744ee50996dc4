from django.urls import path

from games.web import views

urlpatterns = [path("", views.page, name="client")]
