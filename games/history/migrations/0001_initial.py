import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="RatedMatch",
            fields=[
                ("position", models.BigIntegerField(primary_key=True, serialize=False)),
                ("match", models.UUIDField(unique=True)),
            ],
            options={
                "verbose_name_plural": "rated matches",
            },
        ),
        migrations.CreateModel(
            name="Due",
            fields=[
                ("match", models.UUIDField(primary_key=True, serialize=False)),
                ("ended_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                ("account", models.UUIDField()),
                ("preset", models.TextField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("rating", models.FloatField()),
                ("matches", models.IntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "account", "position", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("position", models.BigIntegerField(db_index=True)),
                ("match", models.UUIDField()),
                ("at", models.DateTimeField()),
                ("place", models.IntegerField()),
                ("players", models.IntegerField()),
                ("change", models.FloatField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Annulment",
            fields=[
                (
                    "rated",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        serialize=False,
                        to="history.ratedmatch",
                    ),
                ),
                ("reason", models.CharField(max_length=500)),
                ("operator", models.UUIDField()),
                ("at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                ("account", models.UUIDField()),
                ("preset", models.TextField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("rating", models.FloatField()),
                ("matches", models.IntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "account", "preset", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["preset", "rating", "account"], name="rating_leaderboard")],
            },
        ),
    ]
