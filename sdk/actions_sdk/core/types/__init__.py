"""The contexts that actions receive and the responses that they return."""
