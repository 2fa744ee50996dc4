"""Django's and Celery's settings. docs/operating.md lists the environment variables."""

import os
from pathlib import Path

from config import environment as env

SECRET_KEY = env.required("DAIFUGO_SECRET_KEY")
DEBUG = env.switch("DAIFUGO_DEBUG", False)
ALLOWED_HOSTS = env.words("DAIFUGO_ALLOWED_HOSTS", "localhost 127.0.0.1 [::1]")

INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes"]
ROOT_URLCONF = "config.urls"

DATABASE_URL = env.required("DATABASE_URL")
DATABASES = {"default": env.database("DATABASE_URL") | {"CONN_MAX_AGE": None}}
