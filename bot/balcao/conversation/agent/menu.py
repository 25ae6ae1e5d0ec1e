"""Menu mode: keeps the counter when there is no model, or it is down or over budget."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from actions_sdk.core.types.choices import Choice
from balcao.common.answers import phrases
from balcao.common.choosing import says, which
from balcao.common.roles import Role
from balcao.common.text import literal
from balcao.conversation.agent import texts, unanswered
from balcao.conversation.agent.diary import in_menu
from balcao.conversation.agent.diary.screens import BOOK
from balcao.conversation.choices.picking import Pick
from balcao.conversation.handoff import texts as handoff_texts
from balcao.conversation.handoff.transfer import transfer
from balcao.conversation.turn.turn import Turn
from balcao.store import transcript
from balcao.store.letters import LetterKind
from balcao.store.offers import Offer
from balcao.workspace.knowledge.passage import Passage
from balcao.workspace.search.words import is_small_talk
from balcao.workspace.teams.team import Team
from balcao_messages import Text

_NEAREST = 10


@dataclass(frozen=True, slots=True)
class MenuItem:
    """Something more that the menu can do. Its handler gets a pick whose value is "menu"."""

    label: Text
    handler: str
    offered: Callable[[Turn], bool]
    wordings: Text | None = None
    """Other ways to ask for it, with | between."""


ENTRIES = [
    MenuItem(BOOK, "diary", lambda turn: turn.plugins.diary is not None, in_menu.TO_BOOK),
    MenuItem(Text("My bookings"), "own_bookings", lambda turn: turn.plugins.diary is not None, in_menu.TO_CHANGE),
]


async def offer(turn: Turn) -> None:
    says_why = turn.parts.model.configured or turn.settings.balcao_menu_notice
    if turn.role is Role.GUEST:
        return turn.queue_reply(turn.text(texts.GUEST_WITHOUT_MODEL if says_why else texts.NOT_HERE), in_history=True)
    if not turn.progress.acted and (team := _team_named(turn)):
        return await hand_over(turn, team)
    question = " ".join(line.text for line in turn.lines)
    found = await turn.knowledge.search(question, top_k=_NEAREST)
    headings: list[Choice] = []
    prices = "" if turn.progress.acted else in_menu.prices(turn, question)
    if turn.progress.acted:
        answer = turn.text(texts.CUT_SHORT)
    elif found.confident:
        answer = shown(found.passages[0])
    elif prices:
        answer = ""
    elif turn.knowledge.is_reading:
        answer = turn.text(unanswered.STILL_READING)
    else:
        unanswered.record(turn, question, "menu")
        headings = _headings(turn, found.passages)
        answer = "" if _teams(turn) or _entries(turn) or headings else turn.text(texts.NOTHING_FOUND)
    if not (says_why or prices or answer):
        answer = turn.text(texts.AT_YOUR_SERVICE if is_small_talk(question) else texts.NOTHING_FOUND)
    return say_with_menu(turn, [turn.text(texts.WITHOUT_MODEL) if says_why else "", prices, answer], headings)


def say_with_menu(
    turn: Turn,
    paragraphs: Sequence[str],
    headings: Sequence[Choice] = (),
    *,
    kind: LetterKind = "bot",
    author: transcript.Author = "bot",
) -> None:
    """Send Markdown, and after it all that this sender may choose. The teams come first, and keep their numbers."""
    choices: list[Choice] = []
    paragraphs = list(paragraphs)
    sections = (texts.CHOOSE_TEAM, _teams(turn)), (texts.CHOOSE_ENTRY, _entries(turn)), (texts.CHOOSE_HEADING, headings)
    for title, section in sections:
        lines = [f"{number}. {literal(one.label)}" for number, one in enumerate(section, len(choices) + 1)]
        if lines:  # in Markdown, a list that does not start at 1 needs a blank line before it
            paragraphs.append(turn.text(title) + ("\n\n" if choices else "\n") + "\n".join(lines))
        choices += section
    listed = Offer(choices, "menu", once=False, listed=True) if choices else None
    text = "\n\n".join(filter(None, paragraphs))
    turn.queue_reply(text, kind=kind, author=author, markdown=True, offer=listed, in_history=author == "bot")


def pick_without_list(turn: Turn, *, after_choices: bool) -> Pick | None:
    """Where there is no model at all, a team's or an entry's number or name can mean nothing else.

    Just after other choices only its whole name counts, since a number that misses them is not meant for the menu.
    """
    if turn.parts.model.configured or turn.handoff or turn.session.confirmation:
        return None
    choices = [*_teams(turn), *_entries(turn)]
    index = None if after_choices else _picked(turn, [choice.label for choice in choices])
    if index is None:
        index = _named(turn, choices)
    if index is not None:
        return Pick(choices[index].label, choices[index].value, {}, "menu")
    return in_menu.typed_day_or_time(turn, " ".join(_own_words(turn))) if after_choices else None


async def hand_over(turn: Turn, team: Team) -> None:
    await transfer(turn, team, turn.text(handoff_texts.CHOSE_FROM_MENU))


def shown(passage: Passage) -> str:
    return f"**{literal(passage.title)}**\n{passage.text}" if passage.title else passage.text


def _teams(turn: Turn) -> list[Choice]:
    return [Choice(team.name, f"team:{team.name}") for team in turn.plugins.teams if turn.is_private]


def _entries(turn: Turn) -> list[Choice]:
    offered = (entry for entry in ENTRIES if turn.is_private and entry.offered(turn))
    return [Choice(turn.text(entry.label), f"entry:{entry.handler}") for entry in offered]


def _headings(turn: Turn, nearest: Sequence[Passage]) -> list[Choice]:
    names = turn.knowledge.headings.to_offer(nearest) if turn.is_private else []
    return [Choice(name, f"heading:{name}") for name in names if not turn.plugins.teams.find(name)]


def _team_named(turn: Turn) -> Team | None:
    found = (turn.plugins.teams.find(text.strip(" \n.)!")) for text in _own_words(turn))
    return next(filter(None, found), None)


def _picked(turn: Turn, labels: list[str]) -> int | None:
    found = (which(text, labels, numbered=True) for text in _own_words(turn) if labels)
    return next((index for index in found if index is not None), None)


def _named(turn: Turn, choices: Sequence[Choice]) -> int | None:
    others = {f"entry:{one.handler}": phrases(one.wordings) for one in ENTRIES if one.wordings}
    for index, choice in enumerate(choices):
        if any(says(text, [choice.label, *others.get(choice.value, ())]) for text in _own_words(turn)):
            return index
    return None


def _own_words(turn: Turn) -> list[str]:
    """A message that has picked from other choices is spoken for."""
    lines = (line for message, line in zip(turn.incoming, turn.lines, strict=True) if message.is_own_and_new)
    return [line.text for line in lines if turn.is_private and not line.choice]
