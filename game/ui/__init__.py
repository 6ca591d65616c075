"""Widgets, text, the theme, and every duration and easing."""
