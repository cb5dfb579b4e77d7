"""Slash commands: each parses its options, calls one rule and shows the result."""
