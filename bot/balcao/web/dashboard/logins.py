"""Logins by the shared password: its throttle, and the tokens that cookies hold."""

import asyncio
import hashlib
import hmac
import secrets
from dataclasses import dataclass
from typing import Literal

from balcao.common.clock import Clock
from balcao.office.actor import DASHBOARD
from balcao.office.logins import LOGIN_SECONDS
from balcao.store import audit, meta
from balcao.store.dashboard import logins as store
from balcao.store.database import Database, Tx
from balcao_messages import Text

BROWSER_SECONDS = 365 * 24 * 3600

_WINDOW_SECONDS = 60
_ATTEMPTS = 5
_ATTEMPTS_BY_ALL_STRANGERS = 20
_HASH_ROUNDS = 100_000


@dataclass(frozen=True, slots=True)
class Admission:
    login: str
    browser: str
    """Outlasts the login, and gives this browser attempts of its own that no stranger can use up."""


def sign(key: str, text: str) -> str:
    return hmac.new(key.encode(errors="replace"), text.encode(errors="replace"), "sha256").hexdigest()


class Logins:
    def __init__(self, db: Database, password: str | None, clock: Clock) -> None:
        self._db, self._password, self._clock = db, password or "", clock
        self.has_password = bool(password)
        self._hash: str | None = None

    async def end_those_of_other_passwords(self) -> None:
        """At start, so that changing the password back does not bring its old logins back."""
        if await self._db.read(store.any_admitted, self._clock(), LOGIN_SECONDS):
            await self._db.write(store.use_password, await self._password_hash(), self._clock(), LOGIN_SECONDS)

    async def attempt(self, password: str, address: str, browser: str) -> Admission | Literal["wrong", "throttled"]:
        now, known = self._clock(), self._browser_digest(browser)
        if await self._db.read(store.is_admitted, known, now):
            allowances = {known: _ATTEMPTS}
        else:
            allowances = {sign("address", address): _ATTEMPTS, "strangers": _ATTEMPTS_BY_ALL_STRANGERS}
        # The read comes first so that a flood of attempts never queues behind, or ahead of, the bot's writes.
        may_try = await self._db.read(store.may_try, allowances, now, _WINDOW_SECONDS)
        if not (may_try and await self._db.write(store.spend_attempt, allowances, now, _WINDOW_SECONDS)):
            return "throttled"
        if not (
            self.has_password and hmac.compare_digest(sign(password, "password"), sign(self._password, "password"))
        ):
            await self._db.write(store.record_failure, DASHBOARD.name, address)
            return "wrong"
        admission = Admission(secrets.token_urlsafe(32), secrets.token_urlsafe(32))
        password_hash = await self._password_hash()

        def admit(tx: Tx) -> None:
            store.use_password(tx, password_hash, now, LOGIN_SECONDS)
            store.refund_attempt(tx, now)
            store.revoke(tx, known)
            store.admit(tx, self._login_digest(admission.login), now + LOGIN_SECONDS, now)
            store.admit(tx, self._browser_digest(admission.browser), now + BROWSER_SECONDS, now)
            audit.record(tx, DASHBOARD.name, Text("log in"), address)

        await self._db.write(admit)
        return admission

    async def is_valid(self, login: str) -> bool:
        if not (login and self.has_password):
            return False
        return await self._db.read(store.is_admitted, self._login_digest(login), self._clock())

    def end(self, tx: Tx, login: str) -> None:
        store.revoke(tx, self._login_digest(login))

    async def _password_hash(self) -> str:
        if self._hash is None:
            salt = await self._db.write(meta.get_or_put, meta.PASSWORD_SALT, secrets.token_hex(16))
            password = self._password.encode(errors="replace")
            hashed = await asyncio.to_thread(hashlib.pbkdf2_hmac, "sha256", password, salt.encode(), _HASH_ROUNDS)
            self._hash = hashed.hex()
        return self._hash

    def _login_digest(self, token: str) -> str:
        """The password is part of it, so under a new password no old token matches."""
        return sign(token, f"login {self._password}")

    def _browser_digest(self, token: str) -> str:
        return sign(token, "browser")
