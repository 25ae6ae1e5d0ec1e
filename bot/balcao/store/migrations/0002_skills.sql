-- A mirror of each node's plugins/skills/.
CREATE TABLE learned_skills (
    node TEXT NOT NULL,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    access TEXT NOT NULL,
    prompt TEXT NOT NULL,
    digest TEXT NOT NULL,
    learned_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (node, name)
);

-- What admins chose. It holds for every node, and no sync touches it.
CREATE TABLE disabled_skills (
    name TEXT PRIMARY KEY
);

CREATE TABLE skill_grants (
    name TEXT NOT NULL,
    prefix TEXT NOT NULL,
    PRIMARY KEY (name, prefix)
);
