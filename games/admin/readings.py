from django.contrib import admin

from games.admin.base import ReadOnlyAdmin
from games.store.readings import AuditorRead


@admin.register(AuditorRead)
class AuditorReadAdmin(ReadOnlyAdmin):
    list_display = ("at", "account", "match", "through")
    search_fields = ("account", "match")
    search_help_text = "An account's id or a match's."
    date_hierarchy = "at"
