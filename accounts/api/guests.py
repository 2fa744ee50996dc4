from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.api.shapes import SignedIn, present
from accounts.models import MAX_DISPLAY_NAME, Account
from accounts.names import clean_display_name, guest_name
from restkit.inputs import Body, Text


class NewGuest(Body):
    display_name = Text(max_length=MAX_DISPLAY_NAME, required=False, help_text="Made up when left out.")

    def validate_display_name(self, name: str) -> str:
        return clean_display_name(name)


class Guests(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(operation_id="createGuest", tags=["accounts"], request=NewGuest, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        """Play at once, with no sign-up."""
        account = Account(display_name=NewGuest.read(request).get("display_name") or guest_name())
        account.set_unusable_password()
        with transaction.atomic():
            account.save()
            token = tokens.issue(account)
        return Response(
            {"token": token, "account": present(account)}, 201, headers={"Cache-Control": "no-store"}
        )
