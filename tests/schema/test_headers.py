import pytest
from jsonschema_rs import is_valid

from tests.support.schema import operation_at

KEY = "Idempotency-Key"


@pytest.mark.parametrize("path", ["/matches", "/quick-match"])
@pytest.mark.parametrize(
    ("key", "is_taken"), [("a ~", True), ("k" * 255, True), ("k" * 256, False), ("é", False), ("a\tb", False)]
)
def test_the_schema_allows_the_keys_that_the_server_takes(aki, path, key, is_taken):
    parameters = operation_at("POST", f"/api/v1{path}")["parameters"]
    [schema] = [parameter["schema"] for parameter in parameters if parameter["name"] == KEY]
    assert is_valid(schema, key) == is_taken
    assert (aki.post(path, {}, {KEY: key}).status < 300) == is_taken
