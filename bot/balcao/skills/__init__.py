"""Skills: reading them, choosing which to offer, the HTTP that they may use, and the marketplace."""
