-- Whose each of Procrastinate's workers is. A node is alive for as long as one of them is.
CREATE TABLE node_workers (
    worker_id BIGINT PRIMARY KEY,
    node TEXT NOT NULL,
    queue TEXT
);

-- The digest of each file in a node's plugins/, and of them all.
CREATE TABLE node_plugins (
    node TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    files TEXT NOT NULL
);
