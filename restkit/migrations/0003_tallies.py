from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("restkit", "0002_unlogged_allowances"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "name", "reason", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.TextField()),
                ("reason", models.TextField()),
                ("count", models.BigIntegerField()),
            ],
        ),
    ]
