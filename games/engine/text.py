"""Words for players. The engine marks them; whoever shows them translates them."""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    return message


class WordedError(Exception):
    """An error with a stable code, and a message that can still be translated."""

    code: str
    message: str

    def __init__(self, message: str | None = None, **values: object) -> None:
        self.message = message or self.message
        self.values = values

    def worded(self, translate: Callable[[str], str]) -> str:
        return translate(self.message) % self.values

    def __str__(self) -> str:
        return self.worded(gettext_noop)
