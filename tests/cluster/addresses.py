"""Prints where each client would connect with this environment, without connecting."""

import json

from psycopg.conninfo import conninfo_to_dict

from config import settings
from config.celery import app

if __name__ == "__main__":
    django, listener = settings.DATABASES["default"], conninfo_to_dict(settings.DATABASE_CONNINFO)
    broker = app.connection_for_write()
    addresses = {
        "DATABASE_URL": f"{django['HOST']}:{django['PORT']}",
        "DAIFUGO_LISTEN_DATABASE_URL": f"{listener['host']}:{listener['port']}",
        "CELERY_BROKER_URL": f"{broker.hostname}:{broker.port}",
    }
    print(json.dumps(addresses))
