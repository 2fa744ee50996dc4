from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_delete


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import withdrawn
        from games.services import withdrawal

        withdrawn.connect(withdrawal.withdraw)
        post_delete.connect(withdrawal.forget, settings.AUTH_USER_MODEL)
