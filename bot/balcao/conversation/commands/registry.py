"""Every command, who may use it, and /help."""

from balcao.common.roles import Role
from balcao.common.text import literal, parse_command
from balcao.conversation.commands import (
    admin,
    agenda,
    broadcast,
    calendar,
    deposits,
    desk,
    login,
    personal,
    teaching,
    tell,
)
from balcao.conversation.commands.base import Call, Command, Misused
from balcao.conversation.turn.turn import Turn
from balcao.errors import OwnerError
from balcao_messages import Text, translate

GUEST, TRUSTED, STAFF, ADMIN = Role
_UNKNOWN = Text("I do not know that command. Send /help for the list.")


async def run_command(turn: Turn) -> None:
    name, rest = parse_command(turn.incoming[0].text) or ("", "")
    desk_of = await turn.read(turn.desks.teams_at, turn.conversation.address, turn.plugins.teams)
    call = Call(turn, name, rest, desk_of, turn.trust.role_of(turn.contact) if desk_of else turn.role)
    command = COMMANDS.get(name)
    turn.trace.event("command", command=name)
    try:
        # A command that the sender may not use does not exist for them.
        reply = await command.run(call) if command and command.allows(call) else _UNKNOWN
    except Misused:
        reply = Text("Usage: {usage}", usage=_help_line(turn, name))
    except OwnerError as error:
        reply = literal(translate(error, turn.language))
    if reply:
        said = turn.redact(translate(reply, turn.language).strip())
        turn.queue_notice(said, markdown=True)


async def _help(call: Call) -> str:
    lines = [_help_line(call.turn, name) for name, command in COMMANDS.items() if command.allows(call)]
    return "\n".join([call.turn.text(Text("Write to me as you would to a person. There are also commands:")), *lines])


def _help_line(turn: Turn, name: str) -> str:
    return literal(f"/{name} {turn.text(COMMANDS[name].help)}")


COMMANDS = {
    "start": Command(personal.start, GUEST, Text("— say hello, and allow reminders")),
    "help": Command(_help, GUEST, Text("— this list")),
    "whoami": Command(personal.whoami, GUEST, Text("— your id and this chat's")),
    "reset": Command(personal.reset, GUEST, Text("— start afresh")),
    "stop": Command(personal.stop, GUEST, Text("— no more reminders"), private=True),
    "status": Command(admin.status, TRUSTED, Text("— how things stand")),
    "skills": Command(personal.skills, TRUSTED, Text("— list the skills; admins manage them")),
    "skill": Command(personal.skill, TRUSTED, Text("NAME [request] — use a skill"), asks_model=True),
    "memory": Command(personal.show_memory, TRUSTED, Text("— what I remember about you"), private=True),
    "forget": Command(personal.forget, TRUSTED, Text("— erase that"), private=True),
    "teams": Command(calendar.teams, TRUSTED, Text("— who is open, and until when"), GUEST),
    "queue": Command(desk.queue, STAFF, Text("— who is waiting"), GUEST),
    "take": Command(desk.take, STAFF, Text("c7|#12|ID [TEAM] — take a conversation from the bot"), GUEST),
    "note": Command(desk.order, STAFF, Text("[#12] TEXT — a private note"), GUEST),
    "transfer": Command(desk.order, STAFF, Text("[#12] TEAM — pass to another team"), GUEST),
    "done": Command(desk.order, STAFF, Text("[#12] — give back to the bot"), GUEST),
    "login": Command(login.login, STAFF, Text("— a link into the dashboard"), also=login.works_here),
    "tell": Command(tell.tell, STAFF, Text("ID TEXT — write first to someone"), STAFF),
    "release": Command(desk.order, STAFF, Text("[#12] — give back to your colleagues"), GUEST),
    "bot": Command(desk.members_only, ADMIN, Text("[TEXT] — talk to me, not to the customer"), GUEST, private=True),
    "back": Command(desk.members_only, ADMIN, Text("— return to the customer"), GUEST, private=True),
    "close": Command(
        calendar.close,
        STAFF,
        Text("TEAM|all today|tomorrow|2026-12-31[..2027-01-02] [message] — close for those days"),
        STAFF,
    ),
    "open": Command(calendar.reopen, STAFF, Text("TEAM|all [DATE] — undo /close"), STAFF),
    **agenda.COMMANDS,
    **deposits.COMMANDS,
    "unanswered": Command(
        teaching.unanswered, ADMIN, Text("[send|dismiss #N] — what I could not answer"), private=True
    ),
    "teach": Command(
        teaching.teach, ADMIN, Text("[#N] TEXT — teach me a fact, or the answer to question N"), private=True
    ),
    "unteach": Command(teaching.unteach, ADMIN, Text("#N — remove that answer"), private=True),
    "broadcast": Command(broadcast.broadcast, ADMIN, Text("[30d] TEXT — write to every customer"), private=True),
    "trust": Command(admin.trust, ADMIN, Text("ID [trusted|staff|admin] — give a role")),
    "untrust": Command(admin.untrust, ADMIN, Text("ID — make someone a guest")),
    "run": Command(admin.run, ADMIN, Text("ACTION key=value — call an action, with no model")),
    "usage": Command(admin.show_usage, ADMIN, Text("— tokens by day and sender")),
}
