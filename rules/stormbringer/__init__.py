"""Stormbringer, on Barbarians of Lemuria."""
