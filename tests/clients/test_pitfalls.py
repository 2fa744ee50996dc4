"""What is known to break the Swift and Dart clients, which the tests generate but do not compile."""

from tests.support.schema import SCHEMA

COMPONENTS = SCHEMA["components"]["schemas"]
# A model hides the language's type of its name, which the generated code itself uses.
BUILT_IN = {"Result", "Error", "Data", "Date", "Task", "Set", "List", "Map", "Object", "Future", "Type"}
HTTP_TYPES = {"Client", "Request", "Response"}


def depth(schema):
    return 1 + depth(schema["items"]) if schema.get("type") == "array" else 0


def test_no_model_hides_a_type_that_generated_code_uses():
    assert COMPONENTS.keys() & (BUILT_IN | HTTP_TYPES) == set()


def test_no_field_nests_three_lists_inline():
    too_deep = [
        f"{name}.{field}"
        for name, component in COMPONENTS.items()
        for field, schema in component.get("properties", {}).items()
        if depth(schema) > 2
    ]
    assert too_deep == [], "name the innermost list, and map it in the Dart and Swift settings"
