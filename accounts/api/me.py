from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.shapes import Account, present
from accounts.authentication import caller


class Me(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(operation_id="getMe", tags=["accounts"], responses=Account)
    def get(self, request: Request) -> Response:
        """The account that the token belongs to."""
        return Response(present(caller(request)))
