from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.api.fields import DeviceName, DisplayName
from accounts.api.shapes import SignedIn, signed_in
from accounts.models import Account
from accounts.names import guest_name
from restkit import limits
from restkit.inputs import Body


class NewGuest(Body):
    display_name = DisplayName(help_text="Made up when left out.")
    device = DeviceName()


class Guests(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(operation_id="createGuest", tags=["accounts"], request=NewGuest, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        """Play at once, with no sign-up."""
        body = NewGuest.read(request)
        limits.spend("guests", limits.address(request))
        account = Account(display_name=body.get("display_name") or guest_name())
        account.set_unusable_password()
        with transaction.atomic():
            account.save()
            token = tokens.issue(account, body.get("device") or "")
        return signed_in(account, token)
