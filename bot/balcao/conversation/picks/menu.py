"""A pick from menu mode's list. It is acted on even if the model is back by now."""

from balcao.conversation.agent import menu
from balcao.conversation.choices.picking import Pick, run_handler, say_stale
from balcao.conversation.turn.turn import Turn


async def picked(turn: Turn, pick: Pick) -> None:
    match pick.value.split(":", 1):
        case "team", name if team := turn.plugins.teams.find(turn.plugins.teams.present_name(name)):
            await menu.hand_over(turn, team)
        case "heading", name if passage := turn.knowledge.headings.named(name):
            turn.queue_reply(menu.shown(passage), markdown=True, in_history=True)
        case "entry", handler:
            turn.session.drop_questions()
            await run_handler(turn, Pick(pick.label, "menu", {}, handler))
        case _:
            say_stale(turn)
