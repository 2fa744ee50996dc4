"""The server's own settings, and the app through which the harness reaches into its processes."""

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.faults.meddling.Meddling"]
