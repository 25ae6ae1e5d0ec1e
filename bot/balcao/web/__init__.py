"""The HTTP server: webhooks, health, files and the API."""
