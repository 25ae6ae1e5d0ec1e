"""Reads plugins/external_skills.yaml, and says on which line it is wrong."""

import re
from datetime import date

from pydantic import ValidationError

from actions_sdk.core.hours_holidays import public_holidays
from actions_sdk.core.hours_parsing import HoursError, doubt_about, fold_name, within
from actions_sdk.core.types.external_skill import ExternalSkillConfig
from balcao.common.numbers import THOUSANDS
from balcao.common.text import is_web_address, read_text, shorten, warn_in
from balcao.common.yamlentry import EntryReader, Mistake, text_of
from balcao.common.yamlfile import Value, YamlError, parse_yaml
from balcao.errors import OwnerError, Problem
from balcao.settings import Settings, split_list
from balcao.workspace.teams.members import Member, read_member
from balcao.workspace.teams.team import DeskKind, DeskWebhook, Team, Teams
from balcao_messages import Text, join

FILE = "external_skills.yaml"

_LIMITS = ("answer_within", "idle_after")
_DESKS: dict[DeskKind, str] = {"group": "telegram_chat", "webhook": "webhook_url"}
"""The key that gives a team each kind of desk that is not its members' own chats."""
_KEYS = (*ExternalSkillConfig.model_fields, "desk", "members", *_DESKS.values(), "webhook_secret", *_LIMITS)
_MOST_MEMBERS = 50
_SHAPES = {
    "opening_hours": Text('put each day on its own indented line, like mon-fri: "09:00-18:00"'),
    "opening_hours_exceptions": Text('put each on its own line, like - ["2026-12-24", "2026-12-25", "Message"]'),
}
_DURATION = re.compile(r"(?:(\d{1,4})d)?(?:(\d{1,4})h)?(?:(\d{1,5})(?:min|m)|(?<=h)(\d\d))?(?:(\d{1,6}(?:\.\d+)?)s)?")
_SECONDS = (86400, 3600, 60, 60, 1)


class TeamsFile:
    """Keeps the last good version while the file is wrong; with none, the teams that are right."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._path = settings.plugins / FILE
        self._stamp: tuple[int, ...] | None = None
        self._teams = self._last_good = Teams()
        self.problems: list[Problem] = []
        """What the last `load` found."""
        self.text = ""
        """What it read."""

    def recall(self, last_good: str) -> None:
        """Before the first `load`: the text of the last good version, as it was stored before this start."""
        self._last_good = read_teams(last_good, self._settings)[0]

    def load(self) -> Teams:
        """Costs one `stat`, and gives the same object, while the file is unchanged."""
        stamp = self._current_stamp()
        if stamp != self._stamp:
            self.text = ""
            teams, self.problems = self._read() if stamp else (Teams(), [])
            if all(problem.warning for problem in self.problems):
                self._last_good = teams
            self._teams, self._stamp = self._last_good or teams, stamp
        return self._teams

    def _current_stamp(self) -> tuple[int, ...] | None:
        try:
            status = self._path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            # Reading it fails too, and reports why.
            return (error.errno or 0,)
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _read(self) -> tuple[Teams, list[Problem]]:
        warnings: list[Problem] = []
        try:
            self.text = read_text(self._path, warn_in(warnings, FILE))
        except OwnerError as error:
            return Teams(), [Problem(FILE, str(error)), *warnings]
        teams, problems = read_teams(self.text, self._settings)
        return teams, problems + warnings


def read_teams(text: str, settings: Settings) -> tuple[Teams, list[Problem]]:
    try:
        document = parse_yaml(text)
    except YamlError as error:
        return Teams(), [Problem(FILE, str(error), error.line)]
    entries = document.data or []
    if not isinstance(entries, list):
        return Teams(), [Problem(FILE, Text('must be a list of teams; start each with "- name:"'), document.line())]
    teams: dict[str, Team] = {}
    problems = []
    for index, entry in enumerate(entries):
        if not isinstance(entry, dict):
            problems.append(Problem(FILE, Text('this is not a team; start each with "- name:"'), document.line(index)))
            continue
        who = f'"{name}"' if (name := text_of(entry)) else Text("this team")
        try:
            team = _team(EntryReader(entry, _KEYS), settings)
        except Mistake as mistake:
            place = (index, *mistake.path)
            problems.append(Problem(FILE, join(" ", (who, mistake)), document.line(*place), place=place))
            continue
        if teams.setdefault(fold_name(name), team) is not team:
            message = Text('there are two teams named "{team}"; rename one', team=name)
            problems.append(Problem(FILE, message, document.line(index, "name"), place=(index, "name")))
            continue
        config = team.config
        for day, hours in (config.opening_hours or {}).items():
            if doubt := doubt_about(hours):
                line = document.line(index, "opening_hours", day)
                problems.append(Problem(FILE, join(" ", (who, doubt)), line, warning=True))
        keeps_time = config.opening_hours or config.opening_hours_exceptions or config.holidays
        if keeps_time and not text_of(entry, "timezone") and "balcao_timezone" not in settings.model_fields_set:
            message = Text("has no time zone, so its hours are in UTC; set BALCAO_TIMEZONE or timezone")
            problems.append(Problem(FILE, join(" ", (who, message)), document.line(index), warning=True))
    return Teams(teams.values()), problems


def _team(entry: EntryReader, settings: Settings) -> Team:
    name = entry.required("name")
    entry.required("description")
    config = _config(
        {
            **{key: entry.get(key) for key in _SHAPES},
            "name": name,
            "description": str(entry.get("description")).strip(),  # with its lines
            "timezone": entry.text("timezone") or settings.balcao_timezone,
            "holidays": entry.text("holidays") or None,
        },
    )
    chat = entry.text("telegram_chat") or None
    if chat and not re.fullmatch(r"-?[1-9][0-9]*", chat):
        message = Text('has the chat "{chat}"; use the number that /whoami shows in that chat', chat=chat)
        raise Mistake(message, "telegram_chat")
    if chat and entry.text("webhook_url"):
        raise Mistake(Text("has two desks; keep either telegram_chat or webhook_url"), "webhook_url")
    limits = {key: _seconds(entry.text(key), key) for key in _LIMITS if entry.text(key)}
    members = _members(entry.get("members"), settings)
    kind = _desk_kind(entry, has_members=bool(members))
    return Team(config, chat, _webhook(entry, settings), members=members, desk_kind=kind, **limits)


def _members(listed: Value, settings: Settings) -> tuple[Member, ...]:
    entries = split_list(listed) if isinstance(listed, str) else listed if isinstance(listed, list) else [listed]
    if len(entries) > _MOST_MEMBERS:
        raise Mistake(Text("has over {limit} members; give it a telegram_chat", limit=_MOST_MEMBERS), "members")
    members = []
    for index, entry in enumerate(entries):
        try:
            members += [read_member(entry, settings)] if entry else []
        except ValueError as error:
            message = Text("has a member that cannot be read: {reason}", reason=error)
            raise Mistake(message, "members", index) from None
    return tuple(dict.fromkeys(members))


def _desk_kind(entry: EntryReader, *, has_members: bool) -> DeskKind:
    """Beside another desk, members only log in to the dashboard. `desk` must say so, or they would wait in vain."""
    desk, others = entry.text("desk"), [kind for kind, key in _DESKS.items() if entry.text(key)]
    fitting: list[DeskKind] = others or (["members", "inbox"] if has_members else ["admins", "inbox"])
    if not desk and others and has_members:
        message = Text(
            'has two desks; keep either members or {key}, or add "desk: {kind}" if its members only log in',
            key=_DESKS[others[0]],
            kind=others[0],
        )
        raise Mistake(message, "members")
    for kind in fitting:
        if fold_name(desk or kind) == kind:
            return kind
    message = Text(
        'has the desk "{desk}"; with its other keys it can be: {kinds}',
        desk=shorten(desk, 40),
        kinds=", ".join(fitting),
    )
    raise Mistake(message, "desk")


def _config(fields: dict[str, Value]) -> ExternalSkillConfig:
    try:
        config = ExternalSkillConfig.model_validate(fields)
        if config.holidays:
            # The config checks only the code's shape, to stay cheap. Any year shows whether it exists.
            with within("holidays"):
                public_holidays(config.holidays, date.min.year, "en")
    except HoursError as error:
        raise Mistake(str(error), *error.path) from None
    except ValidationError as error:
        found = error.errors()[0]
        if isinstance(cause := found.get("ctx", {}).get("error"), HoursError):
            raise Mistake(str(cause.__cause__), *cause.path) from None
        key = str(found["loc"][0])
        message = Text("has {key} in a form that cannot be read; {reason}", key=key, reason=_SHAPES[key])
        raise Mistake(message, *found["loc"]) from None
    return config


def _webhook(entry: EntryReader, settings: Settings) -> DeskWebhook | None:
    """No message repeats the address or the secret, since either may be a credential."""
    url, name = entry.text("webhook_url"), entry.text("webhook_secret")
    if not url:
        if name:
            raise Mistake(Text("has a webhook_secret but no webhook_url; add it"), "webhook_secret")
        return None
    if not is_web_address(url):
        raise Mistake(Text("needs a webhook_url that starts with https:// or http://"), "webhook_url")
    secret = settings.secrets.get(name.upper().removeprefix("SECRET_"))
    if secret is None:
        raise Mistake(
            Text(
                "needs a webhook_secret that names a setting; put SECRET_DESK=… in .env, restart, "
                "and write webhook_secret: SECRET_DESK"
            ),
            "webhook_secret" if name else "webhook_url",
        )
    return DeskWebhook(url, secret)


def _seconds(text: str, key: str) -> float:
    if text == "0":
        return 0
    if THOUSANDS.match(text) or not (match := _DURATION.fullmatch("".join(text.lower().split()))):
        raise Mistake(Text('has {key} "{text}"; use a time like 15m or 2h, or 0 for never', key=key, text=text), key)
    return sum(float(amount) * unit for amount, unit in zip(match.groups("0"), _SECONDS, strict=True))
