from django.db import migrations, models

from games.store.append_only import append_only


class Migration(migrations.Migration):
    dependencies = [("games", "0003_task_queue")]

    operations = [
        migrations.CreateModel(
            name="AuditorRead",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("account", models.UUIDField()),
                ("match", models.UUIDField(db_index=True)),
                ("through", models.TextField()),
                ("at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        append_only("games_auditorread"),
    ]
