"""An admin's yes or no to a broadcast."""

from balcao.conversation.choices.picking import Pick
from balcao.conversation.turn.turn import Turn
from balcao.office.actor import Actor
from balcao.office.broadcasts import start, stop
from balcao_messages import Text


async def picked(turn: Turn, pick: Pick) -> None:
    actor, number = Actor(turn.contact.label, turn.role, turn.contact.id), pick.data["number"]
    if pick.value == "yes":
        outcome = await send(turn, actor, number)
    else:
        outcome = await turn.commit_now(stop, turn.office, actor, number)
    turn.queue_notice(outcome)


async def send(turn: Turn, actor: Actor, number: int) -> Text:
    await turn.commit_now(start, turn.office, actor, number)
    return Text(
        "Sending. I will tell you when it has finished.\n"
        "To see how far it is: /broadcast {number}\n"
        "To stop it: /broadcast stop {number}",
        number=number,
    )
