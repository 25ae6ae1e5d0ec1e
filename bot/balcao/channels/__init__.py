"""The places where people write to the bot. Each turns its provider's updates into `Incoming`."""
