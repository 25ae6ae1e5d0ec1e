"""Commands for running the bot."""

from datetime import timedelta

from balcao.common.arguments import parse_arguments, show_call, split_words
from balcao.common.language import typed_words
from balcao.common.roles import Role
from balcao.common.text import fold, literal
from balcao.conversation.agent.active_skills import active_skills
from balcao.conversation.agent.confirmation import stage_call
from balcao.conversation.agent.loop import converse
from balcao.conversation.commands.base import WITH_A_PERSON, Call, Misused
from balcao.conversation.health import health
from balcao.conversation.turn.turn import Turn
from balcao.office import people
from balcao.store import audit, contacts, usage
from balcao.store.database import Row
from balcao_messages import Text, recognise, translate

_SHOWN_PROBLEMS = 15
_HEALTH = Text(
    "Channels: {channels}\nModel: {model}\nLoaded: {skills} skills, {actions} actions, {tasks} tasks, {teams} teams\n"
    "Customers waiting: {waiting}\nMessages failed: {failed}, held: {held}, set aside: {set_aside}"
)


async def trust(call: Call) -> str:
    for role in Role:
        for word in typed_words(role.label, call.turn.language):
            if fold(call.rest).endswith(f" {word}"):
                return await _set_role(call, call.rest.rsplit(maxsplit=len(word.split()))[0], role)
    return await _set_role(call, call.rest, Role.TRUSTED)


async def untrust(call: Call) -> str:
    return await _set_role(call, call.rest, Role.GUEST)


async def _set_role(call: Call, typed: str, role: Role) -> str:
    if not typed:
        raise Misused
    turn = call.turn
    channel, external_id = turn.trust.identify(typed, turn.contact.channel)
    contact = await turn.commit_now(people.set_role, turn.office, call.actor, channel, external_id, role)
    return Text("{who} is now {role}.", who=literal(contact.label), role=role.label)


async def run(call: Call) -> str | None:
    turn = call.turn
    name, *words = split_words(call.rest) or [""]
    if not (tools := turn.plugins.own_tools):
        return Text("There are no actions in plugins/actions/.")
    if not (action := tools.get(name)):
        return Text("Name one of these actions: {actions}", actions=literal(", ".join(tools)))
    if turn.handoff:
        return WITH_A_PERSON
    arguments = parse_arguments(words, action.parameters)
    turn.session.drop_questions()
    turn.defer(audit.record, turn.contact.label, Text("run action"), turn.redact(show_call(name, arguments)))
    turn.add_to_history({"role": "user", "content": turn.lines[0].text})
    stage_call(turn, name, arguments, request=None)
    await converse(turn)
    return None


async def status(call: Call) -> str:
    turn = call.turn
    active = ", ".join(skill.name for skill in active_skills(turn)) or Text("none")
    lines: list[str] = [Text("Your role: {role}\nActive skills: {skills}", role=turn.role.label, skills=active)]
    if turn.handoff and turn.handoff.team:
        lines.append(Text("With {team}, as #{number}", team=turn.handoff.team, number=turn.handoff.id))
    if turn.role is Role.ADMIN:
        lines += await _health(turn)
    return call.plain(*lines)


async def _health(turn: Turn) -> list[str]:
    found, plugins, model = await turn.read(health, turn.parts), turn.plugins, turn.parts.model
    summary = turn.text(
        _HEALTH,
        channels=", ".join(_state(turn, name, trouble) for name, trouble in found.channels.items()),
        model=_state(turn, turn.settings.openai_model, model.trouble) if model.configured else Text("none (menu mode)"),
        skills=len(plugins.skills.all),
        actions=len(plugins.actions),
        tasks=len(plugins.tasks),
        teams=len(plugins.teams),
        waiting=found.waiting,
        failed=found.failed,
        held=found.held,
        set_aside=found.set_aside,
    )
    if servers := plugins.mcp.troubles:
        summary += "\nMCP: " + ", ".join(f"{name} {'⚠️' if trouble else '✓'}" for name, trouble in servers.items())
    problems = [f"• {translate(one, turn.language)}" for one in (*found.delays, *found.problems, *found.without_desk)]
    return ["", summary, *(["", Text("Problems:"), *problems[:_SHOWN_PROBLEMS]] if problems else [])]


def _state(turn: Turn, name: str | None, trouble: str | None) -> str:
    return f"{name} ⚠️ {turn.text(recognise(trouble))}" if trouble else f"{name} ✓"


async def show_usage(call: Call) -> str:
    turn, settings = call.turn, call.turn.settings
    today = turn.clock.now().date()
    days = await turn.read(usage.by_day, (today - timedelta(days=6)).isoformat())
    senders = await turn.read(usage.by_sender, today.isoformat(), 10)
    heading = Text("Tokens by day:") if days else Text("No tokens were used in the last 7 days.")
    lines = [heading, *(f"{day}: {tokens}" for day, tokens in days)]
    if senders:
        lines += ["", Text("Today, by sender:"), *(f"{_spender(turn, row)}: {row['tokens']}" for row in senders)]
    overall, sender = settings.balcao_daily_tokens, settings.balcao_sender_daily_tokens
    if overall or sender:
        budget = Text("Daily budget: {overall} in all, {sender} for each sender.")
        lines += ["", Text(budget, overall=overall or "∞", sender=sender or "∞")]
    return call.plain(*lines)


def _spender(turn: Turn, row: Row) -> str:
    if row["id"] is not None:
        return contacts.from_row(row).label
    jobs = {
        usage.TASKS: Text("task agents"),
        usage.DOCUMENTS: Text("reading documents"),
        usage.DRAFTS: Text("drafts for staff"),
    }
    return turn.text(jobs.get(row["contact_id"], Text("an erased contact")))
