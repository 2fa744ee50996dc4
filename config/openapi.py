"""How the OpenAPI schema is generated."""

SPECTACULAR_SETTINGS = {
    "TITLE": "daifugo",
    "VERSION": "1",
    "DESCRIPTION": (
        "Play Daifugo. Get a token from `POST /guests`, create a match, and draw its view: it lists every "
        "legal play, so a client needs no rules. Errors are `application/problem+json` with a stable `code`. "
        "`Accept-Language` (`en`, `ja`) chooses the language of titles, labels and messages. "
        "New fields, event types and codes may appear at any time: ignore those that you do not know."
    ),
    "OAS_VERSION": "3.0.3",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "persistAuthorization": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": ["restkit.schema.close_requests"],
}
