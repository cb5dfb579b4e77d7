"""Views and events as messages and pictures."""
