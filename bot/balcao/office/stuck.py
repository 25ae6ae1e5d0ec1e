"""Tries again, or gives up, what has failed: a send, a message that was set aside, an action or a task."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from balcao.channels.base import Incoming, Receiver
from balcao.common.roles import Role
from balcao.delivery.events import decode
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, inbox, outbox
from balcao.store.dashboard import attention
from balcao.store.database import Tx
from balcao_messages import Text

Id = TypeVar("Id", int, str)


async def retry_send(office: Office, actor: Actor, letter_id: int) -> None:
    await _resolve(office, actor, outbox.retry, letter_id, Text("retry send"))


async def dismiss_send(office: Office, actor: Actor, letter_id: int) -> None:
    await _resolve(office, actor, attention.give_up_letter, letter_id, Text("dismiss send"))


async def retry_message(office: Office, actor: Actor, event_id: int, intake: Receiver) -> None:
    actor.require(Role.ADMIN)
    change: Callable[[Tx, int], bool] = partial(inbox.retry, now=office.clock())
    unfiled = await office.db.read(attention.unfiled, event_id)
    if unfiled and isinstance(message := decode(unfiled), Incoming):
        # It is received again under a key of its own, so a second click repeats nothing.
        await intake.receive([replace(message, key=f"{message.key} retry")])
        change = attention.give_up_event
    await _resolve(office, actor, change, event_id, Text("retry message"))


async def dismiss_message(office: Office, actor: Actor, event_id: int) -> None:
    await _resolve(office, actor, attention.give_up_event, event_id, Text("dismiss message"))


async def dismiss_failed_action(office: Office, actor: Actor, call_id: int) -> None:
    """A later failure than this one, which the actor has not seen, stays."""
    await _resolve(office, actor, attention.dismiss_calls, call_id, Text("dismiss failed action"))


async def dismiss_failed_task(office: Office, actor: Actor, run_id: str) -> None:
    await _resolve(office, actor, attention.dismiss_runs, run_id, Text("dismiss failed task"))


async def _resolve(office: Office, actor: Actor, change: Callable[[Tx, Id], bool], number: Id, action: str) -> None:
    def resolve(tx: Tx) -> None:
        if not change(tx, number):
            raise OwnerError(Text("That has already been dealt with."))
        audit.record(tx, actor.name, action, str(number))

    actor.require(Role.ADMIN)
    await office.db.write(resolve)
