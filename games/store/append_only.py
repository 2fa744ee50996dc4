"""The migration step that makes Postgres itself refuse to change a table of facts."""

from django.db import migrations


def append_only(table: str) -> migrations.RunSQL:
    """The trigger is per statement, since only that kind can refuse TRUNCATE."""
    return migrations.RunSQL(
        [
            """
            CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                RAISE restrict_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only: no ' || TG_OP;
            END $$
            """,
            f"""
            CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
            """,
        ],
        # Reversing it would be a way to drop the log.
        reverse_sql=None,
    )
