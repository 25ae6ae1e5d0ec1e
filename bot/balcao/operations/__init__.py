"""Looking after an installation: checks, backups, retention, a contact's data and the export of traces."""
