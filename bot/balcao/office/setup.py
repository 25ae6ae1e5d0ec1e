"""How far the owner has come in the set-up."""

from typing import Literal

from balcao.common.roles import Role
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.store import audit, meta
from balcao.store.database import Tx
from balcao_messages import Text

StepState = Literal["done", "skipped"]
LAST_STEP = "checks"


def progress(tx: Tx) -> dict[str, str]:
    """The state of each step that has one, by its key."""
    return meta.starting_with(tx, meta.SETUP_STEP)


def is_under_way(tx: Tx) -> bool:
    """Begun, and not finished."""
    states = progress(tx)
    return bool(states) and LAST_STEP not in states


async def mark(office: Office, actor: Actor, step: str, state: StepState) -> None:
    """A step that was done stays done."""
    actor.require(Role.ADMIN)

    def write(tx: Tx) -> None:
        if progress(tx).get(step) != "done" and meta.change(tx, meta.SETUP_STEP + step, state):
            audit.record(tx, actor.name, Text("set-up"), f"{step}: {state}")

    await office.db.write(write)
