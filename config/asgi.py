import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()

from games.live.gateway import Gateway  # noqa: E402  (it needs Django set up)

application = Gateway(_django)
