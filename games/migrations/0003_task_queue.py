from typing import Any

from django.db import migrations
from pgmq.install import get_embedded_install_sql


def install(apps: Any, schema_editor: Any) -> None:
    """pgmq is plain SQL, but its script fails if it has been run before."""
    connection = schema_editor.connection.connection
    if connection.execute("SELECT to_regclass('pgmq.meta')").fetchone()[0] is None:
        connection.execute(get_embedded_install_sql(), prepare=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_append_only")]
    operations = [migrations.RunPython(install, migrations.RunPython.noop)]
