"""Commands about the sender's own conversation."""

from dataclasses import replace

from actions_sdk.core.memory_text import render_memory
from balcao.common.text import literal
from balcao.conversation.agent import menu
from balcao.conversation.agent.active_skills import activate, usable_skill
from balcao.conversation.agent.loop import converse
from balcao.conversation.commands.base import WITH_A_PERSON, Call, Misused
from balcao.conversation.commands.skills import skills_command
from balcao.conversation.handoff.relay import acknowledge_opt_out
from balcao.office import people
from balcao_messages import Text


async def start(call: Call) -> str | None:
    turn, hello = call.turn, Text("Hello! How can I help? /help lists the commands.")
    if turn.parts.model.configured or turn.handoff:
        return hello
    menu.say_with_menu(turn, [turn.text(hello)], kind="reply", author="system")
    return None


async def stop(call: Call) -> None:
    """The opt-out itself was stored with the message, ahead of anything that was about to be sent."""
    acknowledge_opt_out(call.turn)


async def whoami(call: Call) -> str:
    turn = call.turn
    sender = turn.incoming[0].sender
    return Text(
        "Your id: `{id}`\nThis chat's id: `{chat}`\nYour role here: {role}",
        id=sender.phone or sender.ids[0],
        chat=turn.conversation.address.chat,
        role=turn.role.label,
    )


async def reset(call: Call) -> str:
    call.turn.end_session()
    if call.turn.handoff:
        return Text("Done: I will start afresh. A person still has this conversation.")
    return Text("Done: we start afresh.")


async def show_memory(call: Call) -> str:
    if text := render_memory(call.turn.memory).replace("## ", ""):
        return Text("What I remember about you:\n\n{memory}", memory=literal(text))
    return Text("I remember nothing about you.")


async def forget(call: Call) -> str:
    call.turn.defer(people.forget, call.turn.office, call.actor, call.turn.contact)
    return Text("Done: I have erased what I remembered about you.")


async def skills(call: Call) -> str:
    turn = call.turn
    return await skills_command(
        call.rest.split(),
        actor=replace(call.actor, role=turn.role),
        language=turn.language,
        library=turn.office.plugins.skills,
        market=turn.parts.market,
    )


async def skill(call: Call) -> str | None:
    turn = call.turn
    if not call.rest:
        raise Misused
    name, *request = call.rest.split(maxsplit=1)
    if turn.handoff:
        return WITH_A_PERSON
    if not (chosen := usable_skill(turn, name)):
        return Text("There is no such skill. /skills lists yours.")
    activate(turn, chosen)
    if not request:
        return Text("The skill {name} is active. What do you need?", name=literal(chosen.name))
    turn.session.drop_questions()
    turn.amend_lines([replace(turn.lines[0], author="customer", text=request[0])])
    turn.add_to_history({"role": "user", "content": request[0]})
    await converse(turn)
    return None
