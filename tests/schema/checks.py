"""A check of our own for Schemathesis."""

import schemathesis

# What the schema itself rules out. A request that fits it must never be refused for one of these.
STRUCTURAL = {
    "unknown_field",
    "null",
    "min_length",
    "max_length",
    "min_value",
    "invalid_choice",
    "not_a_list",
    "malformed",
}


@schemathesis.check
def refusals_are_not_structural(ctx, response, case):
    if response.status_code == 400 and case.meta and case.meta.generation.mode.is_positive:
        faults = [error for error in response.json()["errors"] if error["code"] in STRUCTURAL]
        assert not faults, f"the schema allows what the server refuses: {faults}"
