"""What an action can do, each built from `ctx`."""
