from django.db import migrations

from games.store.append_only import append_only


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [
        append_only(f"games_{table}") for table in ("matchsecrets", "storedevent", "signingkey", "signature")
    ]
