"""Sets the diary up, in plugins/diary.yaml: its services, its people and its options."""

from collections.abc import Mapping, Sequence
from typing import Literal

from actions_sdk.core.hours_parsing import fold_name
from balcao.common.roles import Role
from balcao.common.yamlentry import get, text_of, texts_of
from balcao.common.yamlfile import Place, Value
from balcao.errors import FieldError, OwnerError
from balcao.office import edits
from balcao.office.actor import Actor
from balcao.office.entries import Changes, Entry, YamlFile, beside_fields, changed, named, put, version_of_entry
from balcao.office.office import Office
from balcao.store import diary_names
from balcao.store.diary_names import DiaryName
from balcao.workspace.diary import renaming
from balcao.workspace.diary.file import FILE, MOST_ENTRIES
from balcao.workspace.edits.editor import Outdated, version_of
from balcao_messages import Text

Part = Literal["services", "people"]

_PARTS: dict[Part, diary_names.NameKind] = {"services": "service", "people": "person"}


def top_of(file: YamlFile) -> Entry:
    return file.entries([file.data or {}])[0]


class DiaryDraft:
    """The file's lists and options, while they are being changed."""

    def __init__(self, file: YamlFile, known: Sequence[DiaryName]) -> None:
        self.file, self._known = file, known
        self.lists = {part: file.entries(get(top_of(file), part)) for part in _PARTS}
        self.options = changed(top_of(file), dict.fromkeys(_PARTS))

    @classmethod
    async def read(cls, office: Office) -> "DiaryDraft":
        return cls(await YamlFile.read(office, FILE), await office.db.read(diary_names.every))

    def put(self, part: Part, position: int, changes: Changes) -> None:
        """Where the names alone would leave a doubt whose bookings are whose, the entry gets an `id`."""
        entries = self.lists[part]
        known = [one for one in self._known if one.kind == _PARTS[part]]
        before = entries[position] if position < len(entries) else {}
        old, new = text_of(before), text_of(put(entries, position, changes))
        if known and fold_name(new) != fold_name(old) and not text_of(before, "id"):
            key = renaming.key_of(old or new, known, {text_of(one, "id") for one in entries})
            entries[position] = changed(entries[position], {"id": key})
        if part == "people" and old and new != old:
            self.replace_person(old, [new])

    def replace_person(self, old: str, new: Sequence[str]) -> None:
        services = self.lists["services"]
        for position, service in enumerate(services):
            if fold_name(old) in map(fold_name, people := texts_of(service, "people")):
                left: list[Value] = [
                    name for one in people for name in (new if fold_name(one) == fold_name(old) else [one])
                ]
                if not left:  # which would mean everyone
                    message = Text(
                        "Only {name} does {service}. Give that service to someone else, or remove it, first.",
                        name=old,
                        service=text_of(service),
                    )
                    raise OwnerError(message)
                services[position] = changed(service, {"people": left})

    async def save(self, office: Office, actor: Actor, options: Changes, prefixes: Mapping[Place, str]) -> None:
        if not all(self.lists.values()):
            raise OwnerError(Text("The diary needs at least one person and one service."))
        if any(len(entries) > MOST_ENTRIES for entries in self.lists.values()):
            raise OwnerError(Text("The diary takes up to {most} services, and as many people.", most=MOST_ENTRIES))
        data = changed(changed(top_of(self.file), {part: [*self.lists[part]] for part in _PARTS}), options)
        with beside_fields(FILE, prefixes):
            await edits.change(office, actor, [await self.file.edit(data)])


async def save(office: Office, actor: Actor, part: Part, name: str, version: str, changes: Changes) -> None:
    """With no `name`, add a service or a person."""
    draft = await _draft(office, actor)
    position = draft.file.position(draft.lists[part], name, version)
    draft.put(part, position, changes)
    await draft.save(office, actor, {}, {(part, position): ""})


async def remove(office: Office, actor: Actor, part: Part, name: str, version: str) -> None:
    """Their bookings stay."""
    draft = await _draft(office, actor)
    gone = draft.lists[part].pop(draft.file.position(draft.lists[part], name or "?", version))
    if part == "people":
        draft.replace_person(text_of(gone), [])
    await draft.save(office, actor, {}, {})


async def set_options(office: Office, actor: Actor, version: str, changes: Changes) -> None:
    draft = await _draft(office, actor)
    if version != version_of_entry(draft.options):
        raise Outdated(FILE, draft.file.text)
    after = changed(draft.options, changes)
    if get(after, "pix") and not get(after, "pix.key"):
        raise FieldError(Text("Pix needs its key. To turn it off, empty all three."), "pix.key")
    await draft.save(office, actor, changes, {(): ""})


async def add_many(
    office: Office, actor: Actor, version: str, people: Sequence[str], hours: Value, services: Mapping[str, Changes]
) -> None:
    """Start the diary, or add to it. A service that it has is changed. Each comes under its fields' prefix."""
    draft, prefixes, seen = await _draft(office, actor), dict[Place, str](), set[str]()
    if version != version_of(draft.file.text):
        raise Outdated(FILE, draft.file.text)
    for name in people:
        if not named(draft.lists["people"], name):
            draft.put("people", len(draft.lists["people"]), {"name": name, "hours": hours})
    entries = draft.lists["services"]
    for prefix, changes in services.items():
        if (name := fold_name(text_of(dict(changes)))) in seen:
            raise FieldError(Text('There is already one named "{name}".', name=changes["name"]), f"{prefix}name")
        seen.add(name)
        position = entries.index(entry) if (entry := named(entries, name)) else len(entries)
        draft.put("services", position, changes)
        prefixes["services", position] = prefix
    teams = [team.name for team in office.plugins.current.teams]
    await draft.save(office, actor, {"team": teams[0]} if len(teams) == 1 and not draft.file.data else {}, prefixes)


async def turn_off(office: Office, actor: Actor, version: str) -> None:
    """The bookings wait in the database."""
    await edits.save(office, actor, FILE, None, version)


async def _draft(office: Office, actor: Actor) -> DiaryDraft:
    actor.require(Role.ADMIN)
    await office.plugins.sync_teams()  # so that the database knows every name in the file
    return await DiaryDraft.read(office)
