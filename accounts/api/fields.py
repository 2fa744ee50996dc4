"""The fields that several bodies share."""

from typing import Any

from django.core.validators import validate_email
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field

from accounts import usernames
from accounts.models import MAX_DEVICE, MAX_DISPLAY_NAME, MAX_EMAIL
from accounts.names import clean_display_name
from accounts.passwords import MAX_PASSWORD
from restkit.inputs import Text


class DisplayName(Text):
    def __init__(self, max_length: int = MAX_DISPLAY_NAME, **options: Any) -> None:
        super().__init__(max_length=max_length, required=False, **options)

    def to_internal_value(self, data: Any) -> str:
        return clean_display_name(super().to_internal_value(data))


class DeviceName(DisplayName):
    def __init__(self) -> None:
        about = "Unique to this device. Signing in again under the same name replaces its token."
        super().__init__(max_length=MAX_DEVICE, allow_blank=True, help_text=about)


class Username(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=usernames.MAX_USERNAME, **options)

    def to_internal_value(self, data: Any) -> str:
        return usernames.tidy(super().to_internal_value(data))


@extend_schema_field(OpenApiTypes.PASSWORD)
class Password(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_PASSWORD, trim_whitespace=False, **options)


class Email(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_EMAIL, **options)

    def to_internal_value(self, data: Any) -> str:
        email = usernames.tidy(super().to_internal_value(data)).lower()
        # Django's validator lets control characters through between quotes.
        validate_email(email if email.isprintable() else "")
        return email


class Code(Text):
    def __init__(self) -> None:
        super().__init__(
            max_length=64, help_text="From the mail. Case, width, spaces and dashes are ignored."
        )
