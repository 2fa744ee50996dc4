"""The admin site itself: how operators get into it."""
