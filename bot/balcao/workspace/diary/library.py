"""Keeps the diary current with its file, its team and the names that the database remembers."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from balcao.common.clock import Clock
from balcao.common.text import read_text, warn_in
from balcao.common.yamlfile import parse_yaml
from balcao.errors import OwnerError, Problem, StoreUnavailable
from balcao.settings import Settings
from balcao.store import audit, bookings, diary_names, meta
from balcao.store.database import Database, Tx
from balcao.workspace.diary.diary import Diary
from balcao.workspace.diary.file import FILE, read_diary
from balcao.workspace.diary.renaming import with_keys
from balcao.workspace.teams.team import Teams
from balcao_messages import Plural, Text

_LAST_GOOD = "diary"


class DiaryLibrary:
    """While the file is wrong, its last good version stays in use, across restarts too."""

    def __init__(self, settings: Settings, db: Database, clock: Clock, *, records: bool = True) -> None:
        """One that `records` nothing only looks."""
        self._settings, self._db, self._clock, self._records = settings, db, clock, records
        self._path = settings.plugins / FILE
        self._read: tuple[str, list[Problem]] | None = None
        self._good_text: str | None = None
        self._recorded_text: str | None = None
        self._filed: Diary | None = None
        self._file_problems: list[Problem] = []
        self.current: Diary | None = None
        self.problems: list[Problem] = []

    async def sync(self, teams: Teams) -> None:
        await asyncio.to_thread(self._load)
        if self._good_text is None:
            self._good_text = await self._db.read(meta.get, _LAST_GOOD) or ""
            self._filed = read_diary(self._good_text, self._settings)[0]
        diary, problems = self._filed, list(self._file_problems)
        if diary:
            diary = await self._with_keys(diary)
            problems += await self._db.read(_left_behind, diary, self._clock())
        if diary and (name := diary.team):
            if team := teams.find(name):
                diary = replace(diary, team=team.name, closers=(*diary.closers, team.config))
            else:
                problems.append(_no_team(name, teams, self._good_text or ""))
        self.current, self.problems = self.current if diary == self.current else diary, problems

    def _load(self) -> None:
        text, problems = "", list[Problem]()
        try:
            if self._path.exists():
                text = read_text(self._path, warn_in(problems, FILE))
        except (OwnerError, OSError) as error:
            problems.append(Problem(FILE, str(error)))
        if (text, problems) != self._read:
            diary, found = read_diary(text, self._settings)
            self._read, self._file_problems = (text, problems), [*found, *problems]
            if all(problem.warning for problem in self._file_problems):
                self._good_text, self._filed = text, diary

    async def _with_keys(self, filed: Diary) -> Diary:
        """The names are read each time, since a restore may have replaced them."""
        db, now, text = self._db, self._clock(), self._good_text
        known, stored_text = await db.read(lambda tx: (diary_names.every(tx), meta.get(tx, _LAST_GOOD)))
        diary, changed = with_keys(filed, known, now)
        # Once this text is recorded, another in its place is that of a node whose file is newer.
        if self._records and (changed if stored_text == text else text != self._recorded_text):
            with suppress(StoreUnavailable):  # the next sync tries again
                diary = await db.write(_record, filed, text, now)
                self._recorded_text = text
        elif stored_text == text:
            self._recorded_text = text
        return diary


def _record(tx: Tx, filed: Diary, text: str | None, now: float) -> Diary:
    bookings.lock(tx)
    known = diary_names.every(tx)
    diary, changed = with_keys(filed, known, now)
    before = {(one.kind, one.key): one.name for one in known}
    for one in changed:
        if (old := before.get((one.kind, one.key), one.name)) != one.name:
            audit.record(tx, FILE, Text("rename in diary"), f"{old} → {one.name}")
    diary_names.save(tx, changed)
    meta.put(tx, _LAST_GOOD, text)
    return diary


def _left_behind(tx: Tx, diary: Diary, now: float) -> list[Problem]:
    gone = [one for one in diary_names.every(tx) if one.kind == "person" and not diary.person_by_key(one.key)]
    return [
        Problem(
            FILE,
            Plural(
                '"{name}" is no longer listed, and has {count} booking to come; move or cancel it',
                '"{name}" is no longer listed, and has {count} bookings to come; move or cancel them',
                name=one.name,
                count=count,
            ),
            warning=True,
        )
        for one in gone
        if (count := bookings.count_coming(tx, one.key, now))
    ]


def _no_team(name: str, teams: Teams, text: str) -> Problem:
    message = Text(
        'the team "{team}" is not in external_skills.yaml, so its closures are ignored; use one of: {teams}',
        team=name,
        teams=", ".join(team.name for team in teams) or "-",
    )
    return Problem(FILE, message, parse_yaml(text).line("team"))
