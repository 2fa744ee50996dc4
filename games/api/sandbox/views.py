from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.sandbox.catalogue import SCENARIOS
from games.api.sandbox.shapes import ScenarioPage


class Scenarios(APIView):
    @extend_schema(operation_id="getScenarios", tags=["matches"], responses=ScenarioPage)
    def get(self, request: Request) -> Response:
        """Ready stacked deals, each with the moves that reach something that a screen must draw."""
        results = [
            {
                "name": scenario.name,
                "label": gettext(scenario.label),
                "explanation": gettext(scenario.explanation),
                "match": scenario.match(),
                "seat": scenario.seat,
                "guest_seats": scenario.guest_seats,
                "moves": scenario.moves(),
                "event": scenario.event,
            }
            for scenario in SCENARIOS
        ]
        return Response({"results": results, "next": None})
