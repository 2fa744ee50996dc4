import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_public_list_indexes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("match", models.UUIDField()),
                ("seat", models.IntegerField()),
                ("status", models.TextField(default="waiting")),
                ("due_at", models.DateTimeField()),
                ("steps_done", models.IntegerField(default=0)),
                ("steps", models.IntegerField(null=True)),
                ("attempts", models.IntegerField(default=0)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "waiting")), fields=["due_at"], name="review_waiting"
                    )
                ],
                "constraints": [models.UniqueConstraint(fields=("match", "seat"), name="one_review")],
            },
        ),
        migrations.CreateModel(
            name="ReviewStep",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "review_id", "seq", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seq", models.IntegerField()),
                ("finding", models.JSONField()),
                (
                    "review",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="games.review"
                    ),
                ),
            ],
        ),
    ]
