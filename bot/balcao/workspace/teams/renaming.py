"""Notices that a team has been renamed, and moves its hand-offs and closures to the new name."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from actions_sdk.core.hours_parsing import fold_name
from balcao.store import teams as stored
from balcao.store.database import Tx
from balcao.store.teams import History, KnownTeam
from balcao.workspace.teams.team import Teams

_SECONDS_TO_COME_BACK = 3600
"""A team may be deleted in one save of the file, and written under its new name in a later one."""
# From the surest sign that two names are one team to the weakest.
_SIGNS: tuple[Callable[[KnownTeam], object], ...] = (
    lambda team: (team.desk, team.description),
    lambda team: team.desk,
    lambda team: team.description,
)


def record(tx: Tx, teams: Teams, text: str, now: float) -> None:
    """Remember a teams file that has no mistake."""
    stored.lock(tx)
    before = stored.history(tx)
    # With no history, as after an upgrade, the hand-offs still show which desk each team had.
    known = before.known or {name: KnownTeam(chat) for name, chat in stored.desk_chats_in_use(tx).items()}
    present = {team.name: KnownTeam(team.desk, team.config.description) for team in teams}
    gone = {
        name: replace(team, gone_at=team.gone_at or now)
        for name, team in known.items()
        if not teams.find(name) and now - (team.gone_at or now) < _SECONDS_TO_COME_BACK
    }
    familiar = set(map(fold_name, known))
    # What `announce` was told, or the undoing of it, needs no guess.
    linked = [pair for one, other in before.renamed.items() for pair in ((other, one), (one, other))]
    renames = {
        old: new
        for old, new in linked
        if old in gone and new in present and (new not in known or before.renamed.get(old) == new)
    }
    added = {
        name: team for name, team in present.items() if fold_name(name) not in familiar and name not in renames.values()
    }
    renames |= find_renames({name: team for name, team in gone.items() if name not in renames}, added)
    renamed = {old: renames.get(new, new) for old, new in before.renamed.items() if not teams.find(old)} | renames
    after = History(text, present | {name: team for name, team in gone.items() if name not in renames}, renamed)
    if after != before:
        stored.save(tx, after)
    teams = teams.with_former_names(renamed)
    for name in stored.names_in_use(tx):
        if (present_name := teams.present_name(name)) != name:
            stored.rename(tx, name, present_name)


def announce(tx: Tx, old: str, new: str | None) -> None:
    """Say that a team is about to be renamed, or with None removed, so that `record` need not guess."""
    stored.lock(tx)
    before = stored.history(tx)
    if new is None:
        stored.save(tx, replace(before, known={name: team for name, team in before.known.items() if name != old}))
    else:
        renamed = {one: new if other == old else other for one, other in before.renamed.items() if one != new}
        stored.save(tx, replace(before, renamed=renamed | {old: new}))


def find_renames(gone: Mapping[str, KnownTeam], added: Mapping[str, KnownTeam]) -> dict[str, str]:
    """The new name of each team that has one. Teams that nothing else tells apart are paired in the file's order."""
    renames: dict[str, str] = {}
    for sign_of in _SIGNS:
        for sign in dict.fromkeys(map(sign_of, gone.values())):
            old = [name for name, team in gone.items() if sign_of(team) == sign and name not in renames]
            new = [name for name, team in added.items() if sign_of(team) == sign and name not in renames.values()]
            renames.update(zip(old, new, strict=False))
    return renames
