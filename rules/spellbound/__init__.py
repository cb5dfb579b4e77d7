"""Spellbound Kingdoms: secret maneuvers, fighting styles and Body."""
