"""From the outbox to Discord: at least once, in order for each destination, and outside the lock."""
