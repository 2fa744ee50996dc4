from django.db import migrations

from games.store.append_only import append_only

# In the match's own transaction, so no match is missed however late that commits, and an idle
# worker has only an empty table to look at.
MARK_DUE = (
    """
    CREATE FUNCTION mark_rating_due() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        INSERT INTO history_due (match, ended_at) VALUES (NEW.id, NEW.ended_at) ON CONFLICT DO NOTHING;
        RETURN NULL;
    END $$
    """,
    """
    CREATE TRIGGER rating_due AFTER INSERT OR UPDATE ON games_match
    FOR EACH ROW WHEN (NEW.rated AND NEW.status = 'finished') EXECUTE FUNCTION mark_rating_due()
    """,
)


class Migration(migrations.Migration):
    dependencies = [("history", "0001_initial"), ("games", "0002_append_only")]

    operations = [
        append_only("history_ratedmatch"),
        append_only("history_annulment"),
        migrations.RunSQL(MARK_DUE, "DROP FUNCTION mark_rating_due CASCADE"),
    ]
