"""Where the diary is set up: its services, its people, Pix and its options."""

from aiohttp import web

from actions_sdk.core.hours_parsing import DAY
from balcao.common.yamlentry import get as value_of
from balcao.common.yamlentry import text_of, texts_of
from balcao.errors import OwnerError
from balcao.office import diary
from balcao.office.diary import DiaryDraft, Part
from balcao.office.entries import Entry, named
from balcao.store import bookings
from balcao.web.dashboard import hours_field
from balcao.web.dashboard.forms import shared
from balcao.web.dashboard.forms.fields import Hours, SelectField, TextField, Ticks, among
from balcao.web.dashboard.forms.form import Form
from balcao.web.dashboard.forms.services import MINUTES, NAME, PRICE
from balcao.web.dashboard.visit import ROOT, Visit, get, post
from balcao.workspace.diary import wording
from balcao.workspace.diary.file import FILE
from balcao.workspace.edits.editor import version_of
from balcao_messages import Text

_HOME = f"{ROOT}/diary"
_PART = "/diary/{part:services|people}"
_LATIN = Text("Pix needs this, in Latin letters. To turn it off, empty all three.")
_PIX = Form(
    [
        TextField(
            "pix.key",
            Text("Pix key"),
            Text(
                "An e-mail, CPF, CNPJ, mobile with +55, or random key. "
                "Pay one code yourself, to be sure that it is yours."
            ),
        ),
        TextField("pix.name", Text("Name on the account"), advice=_LATIN),
        TextField("pix.city", Text("City"), advice=_LATIN),
        shared.lengths("hold", Text("Hold a time for its deposit for"), "15m 30m 1h 2h 4h 12h 1d 2d", "1h"),
    ]
)


async def overview(visit: Visit) -> web.Response:
    plugins, text = visit.parts.plugins, await visit.parts.plugins.editor.read(FILE)
    try:
        lists = (await DiaryDraft.read(visit.parts)).lists
    except OwnerError:  # it is among the problems
        lists = {"services": [], "people": []}
    problems = [problem for problem in plugins.problems if problem.file == FILE]
    if not (any(lists.values()) or problems):
        return visit.go(f"{_HOME}/import")
    return await visit.render(
        "forms/diary.html",
        names={part: list(map(text_of, entries)) for part, entries in lists.items()},
        diary=plugins.current.diary,
        problems=problems,
        version=version_of(text),
        wording=wording,
        week=lambda person: filter(None, hours_field.rows({}, "", person.hours.opening_hours)),
        days=hours_field.DAYS,
    )


async def entry_page(visit: Visit) -> web.Response:
    part, draft = _part(visit), await _draft(visit)
    entry = named(draft.lists[part], visit.query("name"))
    if visit.query("name") and not (entry or visit.form):
        raise web.HTTPNotFound
    current, name = visit.parts.plugins.current.diary, text_of(entry)
    person = current.person(name) if current and part == "people" else None
    coming = await visit.db.read(bookings.count_coming, person.key, visit.parts.clock()) if person else 0
    form = await _entry_form(visit, draft, entry)
    return await form.show(visit, "forms/diary_entry.html", entry, part=part, name=name, coming=coming)


async def save_entry(visit: Visit) -> web.Response:
    part, draft, name = _part(visit), await DiaryDraft.read(visit.parts), visit.field("was")
    form = await _entry_form(visit, draft, entry := named(draft.lists[part], name))
    with form.advising():
        await diary.save(visit.parts, visit.actor, part, name, visit.field("version"), form.changes(visit.form, entry))
    return visit.go(_HOME, Text("Saved."))


async def remove_entry(visit: Visit) -> web.Response:
    await diary.remove(visit.parts, visit.actor, _part(visit), visit.field("was"), visit.field("version"))
    return visit.go(_HOME, Text("Removed."))


async def options_page(visit: Visit) -> web.Response:
    options = (await _draft(visit)).options
    return await (await _options_form(visit)).show(
        visit, "forms/diary_options.html", options, part=visit.segment("part")
    )


async def save_options(visit: Visit) -> web.Response:
    form, draft = await _options_form(visit), await DiaryDraft.read(visit.parts)
    with form.advising():
        await diary.set_options(
            visit.parts, visit.actor, visit.field("version"), form.changes(visit.form, draft.options)
        )
    return visit.go(_HOME, Text("Saved."))


async def turn_off(visit: Visit) -> web.Response:
    await diary.turn_off(visit.parts, visit.actor, visit.field("version"))
    return visit.go(f"{ROOT}/history?file={FILE}", Text("The diary is off. Undo that here to turn it on again."))


def _part(visit: Visit) -> Part:
    return "people" if visit.segment("part") == "people" else "services"


async def _draft(visit: Visit) -> DiaryDraft:
    try:
        return await DiaryDraft.read(visit.parts)
    except OwnerError:
        raise web.HTTPSeeOther(_HOME) from None


async def _entry_form(visit: Visit, draft: DiaryDraft, entry: Entry) -> Form:
    if _part(visit) == "people":
        return await _person_form(visit, entry)
    people = list(map(text_of, draft.lists["people"]))
    deposit = Text("Write one amount, no more than the price.")
    return Form(
        [
            NAME,
            MINUTES,
            PRICE,
            Ticks(
                "people",
                Text("Who does it"),
                Text("With nobody ticked, everyone does."),
                values=people,
                canonical=among(people),
            ),
            TextField(
                "deposit", Text("Deposit"), Text("Optional. It is asked for once Pix is set up."), advice=deposit
            ),
            TextField("description", Text("What the bot should know of it"), limit=1000, rows=2),
        ]
    )


async def _person_form(visit: Visit, person: Entry) -> Form:
    chat = Text("Optional. From it they can send /agenda and /login, and keep their own bookings.")
    calendar = TextField(
        "calendar.google",
        Text("Their Google calendar"),
        Text("Usually their e-mail address. The Calendars page says with whom to share it."),
    )
    return Form(
        [
            NAME,
            Hours("hours", Text("Working hours"), required=True),
            await shared.chats(visit, "contact", Text("Their own chat"), chat, texts_of(person, "contact"), many=False),
        ],
        [] if value_of(person, "calendar.caldav") else [calendar],
    )


async def _options_form(visit: Visit) -> Form:
    if visit.segment("part") == "pix":
        return _PIX
    teams = visit.parts.plugins.current.teams
    return Form(
        [
            SelectField(
                "team",
                Text("Team"),
                Text("Its holidays and closures close the diary, and it checks deposits."),
                values=["", *(team.name for team in teams)],
                label_of=lambda name: name or shared.NONE,
                canonical=teams.present_name,
            ),
            await shared.holidays(visit),
            shared.lengths("step", Text("Offer a time every"), "5m 10m 15m 20m 30m 45m 1h 2h", "30m"),
            shared.lengths("break", Text("Keep free between bookings"), "0 5m 10m 15m 20m 30m", "0"),
            shared.lengths("notice", Text("Least notice for a booking"), "0 30m 1h 2h 4h 12h 1d 2d", "0"),
            shared.lengths(
                "horizon", Text("Take bookings up to"), "7d 14d 30d 60d 90d 180d 365d", "365d", bare_unit=DAY
            ),
            Ticks(
                "remind",
                Text("Remind customers this long before"),
                values=["7d", "2d", "1d", "3h", "2h", "1h"],
                default=["1d"],
                none="0",
                canonical=shared.length_value,
                label_of=shared.length_label,
                advice=Text("Tick up to three."),
            ),
        ],
        [
            TextField(
                "currency",
                Text("Currency"),
                Text("A code such as BRL. Without one, it is your country's. No price is converted."),
            ),
            TextField(
                "template",
                Text("WhatsApp template for reminders"),
                Text("Its id, for customers who have not written for 24 hours."),
            ),
        ],
    )


ROUTES = [
    get("/diary", overview),
    post("/diary/off", turn_off),
    get(_PART, entry_page),
    post(_PART, save_entry, typed=("*",)),
    post(f"{_PART}/remove", remove_entry),
    get("/diary/{part:pix|options}", options_page),
    post("/diary/{part:pix|options}", save_options, typed=("*",)),
]
