-- The terms arrive stemmed. A cast keeps them as they are, whatever the server's locale.
ALTER TABLE knowledge_passages ADD COLUMN words TSVECTOR
    GENERATED ALWAYS AS ((title_terms || ' ' || text_terms)::tsvector) STORED;
CREATE INDEX knowledge_words ON knowledge_passages USING gin (words) WITH (fastupdate = off);

CREATE TABLE knowledge_vectors (digest TEXT PRIMARY KEY, model TEXT NOT NULL, vector BYTEA NOT NULL);
