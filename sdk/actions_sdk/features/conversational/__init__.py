"""Features that need a conversation, and so are closed to task agents."""
