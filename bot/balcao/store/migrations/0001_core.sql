-- Times are seconds since the epoch, flags are 0 or 1, and structured values are JSON text.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE audit (
    id {id},
    at DOUBLE PRECISION NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
);

-- People

CREATE TABLE contacts (
    id {id},
    channel TEXT NOT NULL,
    ids TEXT NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    phone TEXT,
    granted TEXT,
    demotions BIGINT NOT NULL DEFAULT 0,
    opted_out BIGINT NOT NULL DEFAULT 0,
    seen_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    rate_start DOUBLE PRECISION NOT NULL DEFAULT 0,
    rate_count BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX contacts_granted ON contacts (granted) WHERE granted IS NOT NULL;

CREATE TABLE contact_ids (
    channel TEXT NOT NULL,
    external_id TEXT NOT NULL,
    contact_id BIGINT NOT NULL REFERENCES contacts ON DELETE CASCADE,
    PRIMARY KEY (channel, external_id)
);
CREATE INDEX contact_ids_contact ON contact_ids (contact_id);

CREATE TABLE memories (
    contact_id BIGINT NOT NULL REFERENCES contacts ON DELETE CASCADE,
    role TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (contact_id, role)
);

CREATE TABLE conversations (
    id {id},
    contact_id BIGINT NOT NULL REFERENCES contacts ON DELETE CASCADE,
    place TEXT NOT NULL,
    channel TEXT NOT NULL,
    chat TEXT NOT NULL,
    thread TEXT NOT NULL,
    is_group BIGINT NOT NULL,
    epoch BIGINT NOT NULL DEFAULT 0,
    session TEXT,
    muted BIGINT NOT NULL DEFAULT 0,
    last_at DOUBLE PRECISION NOT NULL,
    UNIQUE (contact_id, place)
);
CREATE INDEX conversations_chat ON conversations (channel, chat);

CREATE TABLE chat_moves (
    channel TEXT NOT NULL,
    old_chat TEXT NOT NULL,
    new_chat TEXT NOT NULL,
    PRIMARY KEY (channel, old_chat)
);

-- In

CREATE TABLE inbox (
    id {id},
    key TEXT NOT NULL UNIQUE,
    conversation_id BIGINT REFERENCES conversations ON DELETE SET NULL,
    kind TEXT NOT NULL,
    payload TEXT,
    received_at DOUBLE PRECISION NOT NULL,
    turn_id BIGINT,
    outcome TEXT
);
CREATE INDEX inbox_waiting ON inbox (conversation_id, id) WHERE outcome IS NULL;
CREATE INDEX inbox_set_aside ON inbox (id) WHERE outcome = 'set_aside';

CREATE TABLE reminders (
    id TEXT PRIMARY KEY,
    conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    due_at DOUBLE PRECISION NOT NULL,
    payload TEXT NOT NULL
);
CREATE INDEX reminders_due ON reminders (due_at);

CREATE TABLE turns (
    id {id},
    conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    session BIGINT NOT NULL,
    kind TEXT NOT NULL,
    received_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION,
    outcome TEXT,
    step BIGINT NOT NULL DEFAULT 0,
    running BIGINT NOT NULL DEFAULT 1,
    alone BIGINT NOT NULL DEFAULT 0,
    interruptions BIGINT NOT NULL DEFAULT 0,
    strikes BIGINT NOT NULL DEFAULT 0,
    error TEXT,
    progress TEXT,
    history TEXT,
    trace TEXT
);
CREATE INDEX turns_session ON turns (conversation_id, session, id);

CREATE TABLE messages (
    id {id},
    conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    session BIGINT NOT NULL,
    turn_id BIGINT NOT NULL,
    handoff_id BIGINT,
    author TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    files TEXT,
    message_id TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL
);
CREATE INDEX messages_conversation ON messages (conversation_id, id);
CREATE INDEX messages_handoff ON messages (handoff_id, id) WHERE handoff_id IS NOT NULL;

CREATE TABLE usage (
    day TEXT NOT NULL,
    contact_id BIGINT NOT NULL,
    calls BIGINT NOT NULL,
    prompt_tokens BIGINT NOT NULL,
    completion_tokens BIGINT NOT NULL,
    PRIMARY KEY (day, contact_id)
);

-- Teams

CREATE TABLE handoffs (
    id {id},
    conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    team TEXT NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL,
    summary TEXT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL,
    last_at DOUBLE PRECISION NOT NULL,
    answered_at DOUBLE PRECISION,
    overdue BIGINT NOT NULL DEFAULT 0,
    ending TEXT
);
CREATE INDEX handoffs_conversation ON handoffs (conversation_id);
CREATE INDEX handoffs_open ON handoffs (id) WHERE state <> 'done';

CREATE TABLE desk_threads (
    handoff_id BIGINT NOT NULL REFERENCES handoffs ON DELETE CASCADE,
    channel TEXT NOT NULL,
    chat TEXT NOT NULL,
    thread TEXT NOT NULL,
    first_message TEXT,
    PRIMARY KEY (handoff_id, channel, chat)
);
CREATE INDEX desk_threads_topic ON desk_threads (channel, chat, thread);

CREATE TABLE closures (
    id {id},
    team TEXT NOT NULL,
    starts TEXT NOT NULL,
    ends TEXT NOT NULL,
    message TEXT NOT NULL,
    UNIQUE (team, starts, ends)
);

-- Out

CREATE TABLE outbox (
    id {id},
    channel TEXT NOT NULL,
    chat TEXT NOT NULL,
    thread TEXT NOT NULL,
    is_group BIGINT NOT NULL,
    conversation_id BIGINT REFERENCES conversations ON DELETE CASCADE,
    turn_id BIGINT,
    handoff_id BIGINT,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'pending',
    sent_parts BIGINT NOT NULL DEFAULT 0,
    doubts BIGINT NOT NULL DEFAULT 0,
    repeated BIGINT NOT NULL DEFAULT 0,
    held_for BIGINT,
    error TEXT,
    created_at DOUBLE PRECISION NOT NULL,
    tried_at DOUBLE PRECISION,
    failing_since DOUBLE PRECISION,
    settled_at DOUBLE PRECISION
);
CREATE INDEX outbox_waiting ON outbox (channel, chat, id) WHERE state IN ('pending', 'sending');
CREATE INDEX outbox_aside ON outbox (held_for) WHERE state IN ('held', 'failed');
CREATE INDEX outbox_turn ON outbox (conversation_id, turn_id);
CREATE INDEX outbox_handoff ON outbox (handoff_id) WHERE handoff_id IS NOT NULL;

CREATE TABLE receipts (
    outbox_id BIGINT NOT NULL REFERENCES outbox ON DELETE CASCADE,
    part BIGINT NOT NULL,
    channel TEXT NOT NULL,
    chat TEXT NOT NULL,
    message_id TEXT NOT NULL,
    PRIMARY KEY (outbox_id, part, message_id)
);
CREATE INDEX receipts_message ON receipts (channel, message_id, chat);

CREATE TABLE delivery_reports (
    channel TEXT NOT NULL,
    message_id TEXT NOT NULL,
    status TEXT NOT NULL,
    error TEXT,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (channel, message_id)
);

-- What actions and task agents keep

CREATE TABLE task_runs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    arguments TEXT NOT NULL,
    source TEXT NOT NULL,
    state TEXT NOT NULL,
    result TEXT,
    error TEXT,
    trace TEXT,
    created_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    ended_at DOUBLE PRECISION
);
CREATE INDEX task_runs_unfinished ON task_runs (created_at) WHERE state IN ('queued', 'running');
CREATE INDEX task_runs_recent ON task_runs (created_at);

CREATE TABLE action_calls (
    id {id},
    conversation_id BIGINT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    turn_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    outcome TEXT NOT NULL,
    error TEXT,
    at DOUBLE PRECISION NOT NULL,
    seconds DOUBLE PRECISION NOT NULL
);
CREATE INDEX action_calls_conversation ON action_calls (conversation_id);

CREATE TABLE files (
    id TEXT PRIMARY KEY,
    conversation_id BIGINT REFERENCES conversations ON DELETE CASCADE,
    name TEXT NOT NULL,
    content_type TEXT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    data BYTEA NOT NULL
);
CREATE INDEX files_conversation ON files (conversation_id);

CREATE TABLE records (
    collection TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    contact_id BIGINT REFERENCES contacts ON DELETE CASCADE,
    PRIMARY KEY (collection, key)
);
CREATE INDEX records_contact ON records (contact_id) WHERE contact_id IS NOT NULL;

CREATE TABLE prompt_versions (
    name TEXT NOT NULL,
    version BIGINT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (name, version)
);
