from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils.translation import gettext as _

from restkit.problems import invalid

Handler = Callable[[HttpRequest], HttpResponse]


def tidy_address(get_response: Handler) -> Handler:
    """Refuses an unknown host, and lets a trailing slash make no difference, without a redirect."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            return invalid("Host", _("This host name is not in DAIFUGO_ALLOWED_HOSTS.")).response()
        if request.path_info.endswith("/") and not is_valid_path(request.path_info):
            request.path_info = request.path_info[:-1]
        return get_response(request)

    return middleware
