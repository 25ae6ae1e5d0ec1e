"""Logins by the shared password, and attempts at one, which every node must agree on."""

import time
from collections.abc import Mapping

from balcao.store import audit, meta
from balcao.store.database import Tx
from balcao_messages import Text

_FAILURES_AN_HOUR = 30


def admit(tx: Tx, digest: str, expires_at: float, now: float) -> None:
    tx.run("DELETE FROM admin_passes WHERE expires_at <= ?", now)
    tx.run("INSERT INTO admin_passes (digest, expires_at) VALUES (?, ?)", digest, expires_at)


def is_admitted(tx: Tx, digest: str, now: float) -> bool:
    return tx.one("SELECT 1 FROM admin_passes WHERE digest = ? AND expires_at > ?", digest, now) is not None


def revoke(tx: Tx, digest: str) -> None:
    tx.run("DELETE FROM admin_passes WHERE digest = ?", digest)


def any_admitted(tx: Tx, now: float, lifetime: float) -> bool:
    """Whether there is a login. A pass that outlasts `lifetime` is a known browser's."""
    return (
        tx.one("SELECT 1 FROM admin_passes WHERE expires_at BETWEEN ? AND ? LIMIT 1", now, now + lifetime) is not None
    )


def use_password(tx: Tx, password_hash: str, now: float, lifetime: float) -> None:
    """If it is not the one that was last in use, every login ends."""
    if meta.get(tx, meta.PASSWORD_HASH) not in (None, password_hash):
        tx.run("DELETE FROM admin_passes WHERE expires_at <= ?", now + lifetime)
    meta.put(tx, meta.PASSWORD_HASH, password_hash)


def record_failure(tx: Tx, actor: str, address: str) -> None:
    """Only so many an hour, or anybody could bury the rest of the audit log."""
    recent = tx.value(
        "SELECT COUNT(*) FROM (SELECT action, at FROM audit ORDER BY id DESC LIMIT 500) AS latest"
        " WHERE action = 'failed login' AND at > ?",
        time.time() - 3600,
    )
    if recent < _FAILURES_AN_HOUR:
        audit.record(tx, actor, Text("failed login"), address)


def may_try(tx: Tx, allowances: Mapping[str, int], now: float, window: float) -> bool:
    """Whether each of these sources has made fewer attempts than it is allowed."""
    # On both sides of now, so that attempts made under a wrong clock lock nobody out until that date.
    recent = "SELECT COUNT(*) FROM admin_attempts WHERE source = ? AND ABS(at - ?) < ?"
    return all(tx.value(recent, source, now, window) < allowed for source, allowed in allowances.items())


def spend_attempt(tx: Tx, allowances: Mapping[str, int], now: float, window: float) -> bool:
    """Count an attempt before it is judged, so that many at once get no more than their share."""
    tx.lock("admin attempts")
    tx.run("DELETE FROM admin_attempts WHERE ABS(at - ?) >= ?", now, window)
    if allowed := may_try(tx, allowances, now, window):
        tx.run_many("INSERT INTO admin_attempts (source, at) VALUES (?, ?)", [(source, now) for source in allowances])
    return allowed


def refund_attempt(tx: Tx, at: float) -> None:
    tx.run("DELETE FROM admin_attempts WHERE at = ?", at)
