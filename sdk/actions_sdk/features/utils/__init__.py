"""Small conveniences."""
