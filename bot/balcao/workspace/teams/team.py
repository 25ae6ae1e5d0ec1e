"""The teams to which the bot can hand a conversation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from actions_sdk.core.hours_parsing import HoursError, fold_name, parse_exceptions
from actions_sdk.core.types.external_skill import ExternalSkillConfig
from balcao.errors import OwnerError
from balcao.workspace.teams.members import Member
from balcao_messages import join

DeskKind = Literal["admins", "members", "group", "webhook", "inbox"]


@dataclass(frozen=True, slots=True)
class DeskWebhook:
    url: str
    secret: str = field(repr=False)
    """The key that signs events: the setting's value, not its name."""


@dataclass(frozen=True, slots=True)
class Team:
    config: ExternalSkillConfig
    """What actions see of the team. Its time zone is always filled in."""
    telegram_chat: str | None = None
    webhook: DeskWebhook | None = None
    answer_within: float = 15 * 60
    """Seconds before an unanswered hand-off alerts the admins; 0 for never."""
    idle_after: float = 2 * 60 * 60
    """Seconds of silence before a hand-off returns to the bot; 0 for never."""
    members: tuple[Member, ...] = ()
    """They work for the team, wherever its desk is."""
    desk_kind: DeskKind = "admins"

    @property
    def name(self) -> str:
        return self.config.name

    @property
    def desk(self) -> str:
        """What tells its desk from another team's. Empty for the admins' own chats."""
        if self.desk_kind in ("members", "inbox"):
            return " ".join([self.desk_kind, *sorted(f"{one.channel}:{one.id}" for one in self.members)])
        return self.webhook.url if self.webhook else self.telegram_chat or ""


class Teams:
    """An unchanging set of teams, in the order of the file."""

    def __init__(
        self, teams: Iterable[Team] = (), renamed: Mapping[str, str] | None = None, *, has_mistakes: bool = False
    ) -> None:
        self.has_mistakes = has_mistakes
        """The file is wrong just now, so a team that is missing may only be a typo."""
        self._teams = {fold_name(team.name): team for team in teams}
        self._by_member: dict[tuple[str, str], set[str]] = {}
        for team in self:
            for member in team.members:
                self._by_member.setdefault((member.channel, member.id), set()).add(team.name)
        self._renamed = renamed or {}
        pairs = [(fold_name(old), fold_name(new)) for old, new in self._renamed.items()]
        # Both ways, since another node may get the new file before this one does.
        self._other_names = {new: old for old, new in pairs if old in self._teams and new not in self._teams}
        self._other_names |= {old: self._other_names.get(new, new) for old, new in pairs}

    def __iter__(self) -> Iterator[Team]:
        return iter(self._teams.values())

    def __len__(self) -> int:
        return len(self._teams)

    def find(self, name: str) -> Team | None:
        """Blind to case and accents. A team also answers to its former names."""
        return self._teams.get(key := fold_name(name)) or self._teams.get(self._other_names.get(key, key))

    def of_member(self, channel: str, ids: Iterable[str]) -> list[Team]:
        """The teams that list this contact among their members."""
        names = {name for one in ids for name in self._by_member.get((channel, one), ())}
        return [team for team in self if team.name in names] if names else []

    def present_name(self, name: str) -> str:
        return team.name if (team := self.find(name)) else name

    def former_names(self, names: Sequence[str]) -> list[str]:
        """What the teams with these present names were once called."""
        return [old for old in self._renamed if self.present_name(old) in names]

    def with_former_names(self, renamed: Mapping[str, str]) -> "Teams":
        return Teams(self, renamed, has_mistakes=self.has_mistakes)

    def with_closures(self, rows: Sequence[Mapping[str, Any]]) -> "Teams":
        """These teams with more exceptions, which come before the file's and so take precedence.

        A row has `team`, `starts`, `ends` and `message`. A row for a team that
        no longer exists is passed over; one with bad dates raises `OwnerError`.
        """
        teams = dict(self._teams)
        for row in reversed(rows):
            key, exception = fold_name(self.present_name(row["team"])), exception_of(row)
            if team := teams.get(key):
                every = [exception, *(team.config.opening_hours_exceptions or ())]
                teams[key] = replace(team, config=team.config.model_copy(update={"opening_hours_exceptions": every}))
        return Teams(teams.values(), self._renamed, has_mistakes=self.has_mistakes) if rows else self


def exception_of(row: Mapping[str, Any]) -> list[str]:
    exception = [row["starts"], row["ends"], *([row["message"]] if row["message"] else [])]
    try:
        parse_exceptions([exception])
    except HoursError as error:
        raise OwnerError(join(" ", (f'"{row["team"]}"', error))) from None
    return exception
