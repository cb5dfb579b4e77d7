"""The one door out of a game. Each view is built from listed fields, for everyone or for the one who asks."""
