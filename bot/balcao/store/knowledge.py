"""The documents as they were read: their passages, the passages' terms, and their embeddings.

The search runs in memory. The databases' full-text indexes on the terms serve only nodes of the first release.
"""

import json
from collections.abc import Iterable, Sequence

from balcao.store import meta
from balcao.store.database import Row, Tx, dump

_UNREAD = "unread knowledge bases"


def documents(tx: Tx) -> list[Row]:
    return tx.all(
        "SELECT path, base, stamp, digest, problem, (SELECT count(*) FROM knowledge_passages WHERE document = d.path)"
        " AS passages, (SELECT max(id) FROM knowledge_passages WHERE document = d.path) AS last_id"
        " FROM knowledge_documents d ORDER BY path"
    )


def paths(tx: Tx) -> set[str]:
    return set(tx.column("SELECT path FROM knowledge_documents"))


def save_document(
    tx: Tx,
    path: str,
    base: str,
    stamp: str,
    digest: str,
    problem: str | None,
    passages: Iterable[tuple[str, str, str, str, str]],
) -> None:
    """Each passage is its title, text, the terms of each, and a digest."""
    tx.lock("knowledge")
    remove_documents(tx, [path])
    tx.run(
        "INSERT INTO knowledge_documents (path, base, stamp, digest, problem) VALUES (?, ?, ?, ?, ?)",
        path,
        base,
        stamp,
        digest,
        problem,
    )
    tx.run_many(
        "INSERT INTO knowledge_passages (document, base, title, text, title_terms, text_terms, digest)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((path, base, *passage) for passage in passages),
    )


def restamp(tx: Tx, path: str, stamp: str) -> None:
    tx.run("UPDATE knowledge_documents SET stamp = ? WHERE path = ?", stamp, path)


def remove_documents(tx: Tx, paths: Iterable[str]) -> None:
    tx.run_many("DELETE FROM knowledge_documents WHERE path = ?", ((path,) for path in paths))


def unread_bases(tx: Tx) -> set[str]:
    """Those in which the node that indexes has documents still to read."""
    return set(json.loads(meta.get(tx, _UNREAD) or "[]"))


def mark_unread(tx: Tx, bases: Iterable[str]) -> None:
    meta.put(tx, _UNREAD, dump(sorted(bases)))
    tx.signal("plugins")


def publish(tx: Tx) -> None:
    """End a round of changes. Embeddings are kept until now, so that moved text keeps its own."""
    tx.run(
        "DELETE FROM knowledge_vectors WHERE NOT EXISTS"
        " (SELECT 1 FROM knowledge_passages p WHERE p.digest = knowledge_vectors.digest)"
    )
    tx.signal("plugins")


def passages(tx: Tx) -> list[Row]:
    return tx.all("SELECT id, document, base, title, text, title_terms, text_terms FROM knowledge_passages")


def embedding_progress(tx: Tx, model: str) -> tuple[int, int, int]:
    """How many passages there are, how many have an embedding, and the newest one's id."""
    row = tx.one(
        "SELECT count(*) AS total, count(v.digest) AS done, coalesce(max(p.id), 0) AS newest"
        " FROM knowledge_passages p LEFT JOIN knowledge_vectors v ON v.digest = p.digest AND v.model = ?",
        model,
    )
    return (row["total"], row["done"], row["newest"]) if row else (0, 0, 0)


def unembedded(tx: Tx, model: str, after: int, limit: int) -> list[Row]:
    return tx.all(
        "SELECT id, title, text, digest FROM knowledge_passages p WHERE id > ? AND NOT EXISTS"
        " (SELECT 1 FROM knowledge_vectors v WHERE v.digest = p.digest AND v.model = ?) ORDER BY id LIMIT ?",
        after,
        model,
        limit,
    )


def save_vectors(tx: Tx, model: str, vectors: Sequence[tuple[str, bytes]]) -> None:
    tx.run_many(
        "INSERT INTO knowledge_vectors (digest, model, vector) VALUES (?, ?, ?)"
        " ON CONFLICT (digest) DO UPDATE SET model = excluded.model, vector = excluded.vector",
        ((digest, model, vector) for digest, vector in vectors),
    )


def vectors(tx: Tx, model: str, after: int, limit: int) -> list[Row]:
    return tx.all(
        "SELECT p.id, p.base, v.vector FROM knowledge_passages p JOIN knowledge_vectors v USING (digest)"
        " WHERE v.model = ? AND p.id > ? ORDER BY p.id LIMIT ?",
        model,
        after,
        limit,
    )


def drop_vectors_unlike(tx: Tx, size: int) -> None:
    tx.run("DELETE FROM knowledge_vectors WHERE length(vector) <> ?", size)
    tx.signal("plugins")
