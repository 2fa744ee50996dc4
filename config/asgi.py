import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()

from games.live.gateway import Gateway  # noqa: E402  (it needs Django set up)

application = Gateway(_django)

# Requests make few cycles, so the collector need not keep walking Django and every parked client.
gc.freeze()
gc.set_threshold(20_000)
