import pytest

from games.engine.house import HOUSE_RULES
from tests.engine.case_reader import FOLDER, all_cases, play_case
from tests.engine.table import Table


@pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.name)
def test_case(case):
    assert case.script
    play_case(case, Table(case.preset, case.switches, case.deals))


@pytest.mark.parametrize("switch", [rule.switch for rule in HOUSE_RULES])
def test_every_house_rule_has_its_cases(switch):
    assert (FOLDER / "switches" / f"{switch}.txt").exists()
