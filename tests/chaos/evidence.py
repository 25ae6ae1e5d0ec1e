"""What a run leaves behind. All but `Books` is seen from outside the bot.

Each message is a verb and a tag, such as "say c7m3": customer 7's third. Staff write "staff c7s1".
"""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field

TAG = re.compile(r"\b(c\d+)[ms]\d+\b")


def tags(text):
    return [found[0] for found in TAG.finditer(text)]


def owners(text):
    return set(TAG.findall(text))


@dataclass
class Written:
    """A person's message. `key` is the one under which the inbox must hold it."""

    text: str
    customer: str
    key: str
    acknowledged: bool = True

    @property
    def tag(self):
        return self.text.split()[-1]

    @property
    def by_staff(self):
        return self.text.startswith("staff ")


@dataclass
class Arrival:
    """A message that someone received, during that `life` of the bot. If `struck`, the bot was never told so."""

    chat: str
    text: str
    life: int = 0
    struck: bool = False


@dataclass
class Letter:
    chat: str
    text: str
    turn: int | None = None
    state: str = "sent"
    repeated: bool = False


@dataclass
class Books:
    """The bot's own account, which serves only to say which arrival to look for."""

    inbox: dict = field(default_factory=dict)
    """The outcome and the turn of each key."""
    letters: list = field(default_factory=list)
    resumed_turns: int = 0


@dataclass
class Evidence:
    chats: dict
    """Each customer's chat, by name."""
    desk: str
    admin: str
    written: list = field(default_factory=list)
    arrivals: list = field(default_factory=list)
    action_runs: list = field(default_factory=list)
    """A tag for each time that the action ran for it."""
    model_failed: set = field(default_factory=set)
    """The tags in requests that the model was made to fail."""
    mixed_prompts: list = field(default_factory=list)
    damage: list = field(default_factory=list)
    books: Books = field(default_factory=Books)


_MUST_BE_EMPTY = {
    "events with no outcome": "SELECT id FROM inbox WHERE outcome IS NULL",
    "unfinished turns": "SELECT id FROM turns WHERE outcome IS NULL OR running = 1",
    "letters still waiting": "SELECT id FROM outbox WHERE state IN ('pending', 'sending', 'held')",
    "events that differ from their turn": (
        "SELECT inbox.id FROM inbox LEFT JOIN turns ON turns.id = turn_id"
        " WHERE turns.id IS NULL OR turns.outcome <> inbox.outcome OR turns.conversation_id <> inbox.conversation_id"
    ),
    "sent letters with no receipt": (
        "SELECT id FROM outbox LEFT JOIN receipts ON outbox_id = id WHERE state = 'sent' AND outbox_id IS NULL"
    ),
    "messages twice in the transcript": (
        "SELECT MIN(id) AS id FROM messages WHERE author IN ('customer', 'staff') GROUP BY text HAVING COUNT(*) > 1"
    ),
    "customers' messages missing from the transcript": (
        "SELECT id FROM inbox WHERE kind = 'message'"
        " AND turn_id NOT IN (SELECT turn_id FROM messages WHERE author = 'customer')"
    ),
}


async def read_books(world):
    inbox = {row["key"]: (row["outcome"], row["turn_id"]) for row in await world.sql("SELECT * FROM inbox")}
    letters = []
    for row in await world.sql("SELECT * FROM outbox WHERE state <> 'merged' ORDER BY id"):
        body = json.loads(row["body"])
        text = "\n".join(filter(None, [body.get("header"), body.get("text")]))
        letters.append(Letter(row["chat"], text, row["turn_id"], row["state"], bool(row["repeated"])))
    return Books(inbox, letters, len(await world.sql("SELECT id FROM turns WHERE interruptions > 0")))


async def find_damage(world):
    damage = []
    for what, query in _MUST_BE_EMPTY.items():
        if rows := await world.sql(query):
            damage.append(f"{len(rows)} {what}, such as row {rows[0]['id']}")
    if not world.settings.uses_postgres:
        with closing(sqlite3.connect(world.settings.sqlite_path)) as connection:
            for check in ("integrity_check", "foreign_key_check"):
                damage += [f"{check}: {row}" for row in connection.execute(f"PRAGMA {check}") if row != ("ok",)]
    return damage
