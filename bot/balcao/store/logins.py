"""Personal logins, the one-time links that they begin as, and invitations. Only digests of the tokens are stored."""

from typing import Literal

from balcao.store.database import Row, Tx

TokenKind = Literal["link", "login", "invitation"]


def add_link(tx: Tx, digest: str, contact_id: int | None, expires_at: float, now: float) -> None:
    tx.run("DELETE FROM logins WHERE expires_at <= ?", now)
    insert = "INSERT INTO logins (digest, kind, contact_id, expires_at) VALUES (?, 'link', ?, ?)"
    tx.run(insert, digest, contact_id, expires_at)


def find(tx: Tx, kind: TokenKind, digest: str, now: float) -> Row | None:
    return tx.one("SELECT contact_id FROM logins WHERE digest = ? AND kind = ? AND expires_at > ?", digest, kind, now)


def spend(tx: Tx, link_digest: str, login_digest: str, expires_at: float) -> bool:
    """Of several who try at once, one hears yes."""
    update = "UPDATE logins SET kind = 'login', digest = ?, expires_at = ? WHERE digest = ? AND kind = 'link'"
    return bool(tx.run(update, login_digest, expires_at, link_digest))


def add_invitation(tx: Tx, digest: str, inviter_id: int | None, expires_at: float, now: float) -> None:
    """One that is there stays as it is, so a spent one is not opened again."""
    tx.run("DELETE FROM logins WHERE expires_at <= ?", now)
    insert = "INSERT INTO logins (digest, kind, contact_id, expires_at) VALUES (?, 'invitation', ?, ?)"
    tx.run(f"{insert} ON CONFLICT DO NOTHING", digest, inviter_id, expires_at)


def spend_invitation(tx: Tx, digest: str, now: float) -> bool:
    """If this one is open, all are spent. Of several who try at once, one hears yes."""
    tx.lock("invitations")
    is_open = find(tx, "invitation", digest, now)
    return bool(is_open and tx.run("UPDATE logins SET kind = 'spent' WHERE kind = 'invitation'"))


def end(tx: Tx, digest: str) -> None:
    tx.run("DELETE FROM logins WHERE digest = ?", digest)
    tx.signal("logins")


def end_all_of(tx: Tx, contact_id: int) -> None:
    if tx.run("DELETE FROM logins WHERE contact_id = ?", contact_id):
        tx.signal("logins")


def holders(tx: Tx) -> list[int]:
    return tx.column("SELECT DISTINCT contact_id FROM logins WHERE contact_id IS NOT NULL")


def any_issued(tx: Tx) -> bool:
    return tx.one("SELECT 1 FROM logins LIMIT 1") is not None
