"""The way out: what waits in the outbox is sent in order, paced and retried."""
