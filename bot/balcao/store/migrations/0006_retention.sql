-- Retention walks the other tables by their ids, which rise with time.
CREATE INDEX inbox_kept_payloads ON inbox (id) WHERE outcome IS NOT NULL AND payload IS NOT NULL;
CREATE INDEX delivery_reports_age ON delivery_reports (at);
CREATE INDEX files_age ON files (created_at);
