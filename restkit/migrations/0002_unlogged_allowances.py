from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("restkit", "0001_initial")]
    # Counting a move then needs no flush to disk. A crash of Postgres only starts the counts again.
    operations = [
        migrations.RunSQL(
            "ALTER TABLE restkit_allowance SET UNLOGGED", "ALTER TABLE restkit_allowance SET LOGGED"
        )
    ]
