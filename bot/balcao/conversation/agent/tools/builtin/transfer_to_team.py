from functools import partial

from balcao.conversation.agent.tools.base import Result, failure
from balcao.conversation.agent.tools.function import FunctionTool
from balcao.conversation.handoff.opening import holds_anothers_words
from balcao.conversation.handoff.transfer import can_transfer, transfer
from balcao.conversation.turn.turn import Turn
from balcao.model.wire import Json
from balcao.workspace.plugins import Snapshot
from balcao.workspace.teams.team import Team


async def transfer_to_team(turn: Turn, team: str, reason: str | None = None, summary: str | None = None) -> Result:
    """Hand the conversation to people, when asked to or when you cannot help. Their hours are checked."""
    if not (found := turn.plugins.teams.find(team)):
        return failure(f"there is no such team. The teams are: {', '.join(one.name for one in turn.plugins.teams)}")
    if await turn.read(holds_anothers_words, turn, found.name):
        reason = summary = None
    text = "The next message tells the customer how that went."
    return await ending_in_transfer(turn, text, found, reason or "", summary or "")


async def ending_in_transfer(
    turn: Turn, text: str, team: Team, reason: str, summary: str = "", notice: str | None = None
) -> Result:
    ending = partial(transfer, turn, team, reason, summary, notice)
    if await can_transfer(turn, team):
        return Result(text, ending)
    return Result(f"{text}\nNobody was transferred: {team.name} cannot take the conversation now.", ending, undone=True)


class _TransferTool(FunctionTool):
    hands_over = True

    def describe(self, plugins: Snapshot) -> tuple[str, Json]:
        (description, schema), teams = super().describe(plugins), plugins.teams
        listed = "".join(f"\n- {team.name}: {team.config.description}" for team in teams)
        properties = schema["properties"] | {"team": {"type": "string", "enum": [t.name for t in teams]}}
        return description + listed, schema | {"properties": properties}


TOOLS = [_TransferTool(transfer_to_team, lambda turn: turn.is_private and bool(turn.plugins.teams), ("reason",))]
