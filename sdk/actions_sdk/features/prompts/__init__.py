"""The workspace's prompts."""
