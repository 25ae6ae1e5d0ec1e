-- The digest of each cookie that stands for a login, or for a browser that has had one.
CREATE TABLE admin_passes (
    digest TEXT PRIMARY KEY,
    expires_at DOUBLE PRECISION NOT NULL
);

CREATE TABLE admin_attempts (
    source TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL
);

-- The dashboard fills these two in batches, so that storing a message costs a turn nothing more.

CREATE TABLE message_search (
    id {id} REFERENCES messages ON DELETE CASCADE,
    folded TEXT NOT NULL
);

CREATE TABLE activity (
    day TEXT PRIMARY KEY,
    received BIGINT NOT NULL,
    sent BIGINT NOT NULL,
    answered BIGINT NOT NULL,
    answer_seconds DOUBLE PRECISION NOT NULL
);
