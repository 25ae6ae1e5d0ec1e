"""Handing a conversation to a team of people, and taking it back."""
