"""What only the dashboard asks of the database."""
