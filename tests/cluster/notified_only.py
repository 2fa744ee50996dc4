"""An API process that never looks again by itself, so only a notification can wake its clients."""

from unittest import mock

from config.asgi import application as application
from games.live.hub import Hub

mock.patch.object(Hub, "look_again", mock.AsyncMock()).start()
