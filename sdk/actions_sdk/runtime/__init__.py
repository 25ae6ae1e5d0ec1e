"""Loads and runs an action's file, for the workers and the testing kit alike. Not for actions to import."""
