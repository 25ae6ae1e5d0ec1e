CREATE VIRTUAL TABLE knowledge_words USING fts5 (
    title_terms, text_terms, content = 'knowledge_passages', content_rowid = 'id', tokenize = 'ascii'
);

CREATE TRIGGER knowledge_passage_added AFTER INSERT ON knowledge_passages BEGIN
    INSERT INTO knowledge_words (rowid, title_terms, text_terms) VALUES (new.id, new.title_terms, new.text_terms);
END;

CREATE TRIGGER knowledge_passage_removed AFTER DELETE ON knowledge_passages BEGIN
    INSERT INTO knowledge_words (knowledge_words, rowid, title_terms, text_terms)
    VALUES ('delete', old.id, old.title_terms, old.text_terms);
END;

CREATE TABLE knowledge_vectors (digest TEXT PRIMARY KEY, model TEXT NOT NULL, vector BLOB NOT NULL);
