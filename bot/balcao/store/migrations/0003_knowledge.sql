CREATE TABLE knowledge_documents (
    path TEXT PRIMARY KEY,
    base TEXT NOT NULL,
    stamp TEXT NOT NULL,
    digest TEXT NOT NULL,
    problem TEXT
);

CREATE TABLE knowledge_passages (
    id {id},
    document TEXT NOT NULL REFERENCES knowledge_documents (path) ON DELETE CASCADE,
    base TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    title_terms TEXT NOT NULL,
    text_terms TEXT NOT NULL,
    digest TEXT NOT NULL
);
CREATE INDEX knowledge_passages_by_document ON knowledge_passages (document);
CREATE INDEX knowledge_passages_by_digest ON knowledge_passages (digest);
