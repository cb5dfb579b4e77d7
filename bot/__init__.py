"""The Discord client, storage and delivery around the pure rules."""
