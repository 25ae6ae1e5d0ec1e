"""A tap on a receipt's card."""

from balcao.conversation.choices.picking import Pick, say_stale
from balcao.conversation.turn.turn import Turn
from balcao.office import deposits
from balcao.office.actor import Actor
from balcao.store import bookings
from balcao.store import deposits as stored
from balcao.store.database import Tx
from balcao_messages import Text


async def picked(turn: Turn, pick: Pick) -> None:
    office, chat, number = turn.office, turn.conversation.address, pick.data["booking"]
    paid = pick.value == "paid"

    def settle(tx: Tx) -> Text | None:
        bookings.lock(tx)
        # A tap on a card that a colleague has answered never takes their answer back.
        if not paid and not ((deposit := stored.get(tx, number)) and deposit.state == "checking"):
            return None
        teams = [team.name for team in office.desks.teams_at(tx, chat, turn.plugins.teams)]
        role = office.trust.role_of(turn.contact) if teams else turn.role
        actor = Actor(turn.contact.label, role, turn.contact.id, teams)
        return deposits.settle(tx, office, actor, number, paid, origin=chat)

    if outcome := await turn.commit_now(settle):
        turn.queue_notice(outcome)
    else:
        say_stale(turn)
