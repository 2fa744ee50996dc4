"""The program in docs/clients.md."""

import re
from types import ModuleType

from tests.server import ROOT

PAGE = ROOT / "docs" / "clients.md"
SOURCE = "\n\n".join(re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL))


def load():
    guide = ModuleType("guide")
    exec(compile(SOURCE, "the guide's program", "exec"), vars(guide))
    return guide
