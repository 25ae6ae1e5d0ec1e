"""/login: a link into the dashboard."""

from balcao.channels.terminal import TerminalChannel
from balcao.conversation.commands.base import Call
from balcao.conversation.turn.turn import Turn
from balcao.office import logins, viewers
from balcao.office.viewers import Right
from balcao.store.letters import Body
from balcao.store.transcript import Line
from balcao_messages import Text

_LINK = Text("Your link to the dashboard. It works once, for {minutes} minutes, and is only for you:\n{url}")
_ONLY_HERE = Text("It opens only on the computer that runs the bot, until PUBLIC_URL is set.")


def works_here(turn: Turn) -> bool:
    return viewers.of_contact(turn.office, turn.contact).may(Right.LOGGED_IN)


async def login(call: Call) -> str | None:
    turn = call.turn
    if turn.conversation.address.is_group:
        return Text("Send /login to me in a private chat, since the link is only for you.")
    if turn.conversation.address.channel == TerminalChannel.name:
        return Text("This is a rehearsal, so there is no link. Send /login in a real chat.")
    url = logins.url(turn.settings, await turn.commit_now(logins.link_for, turn.office, turn.contact))
    text = turn.text(_LINK, minutes=logins.LINK_SECONDS // 60, url=url)
    if not turn.settings.public_url and turn.settings.balcao_host in ("127.0.0.1", "localhost", "::1"):
        text += f"\n\n{turn.text(_ONLY_HERE)}"
    turn.defer(turn.write_to_outbox, "reply", Body(text), Line("system", logins.without_links(text), turn.now()))
    return None
