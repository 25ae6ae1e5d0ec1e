"""What every feature is built on."""
