"""Gives each person and service the key that it had before, also under a new name."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from actions_sdk.core.hours import week
from actions_sdk.core.hours_parsing import fold_name
from balcao.store.diary_names import DiaryName
from balcao.workspace.diary.diary import Diary

_SECONDS_TO_COME_BACK = 3600
"""One may be deleted in one save of the file, and written under a new name in a later one."""


def with_keys(diary: Diary, known: Sequence[DiaryName], now: float) -> tuple[Diary, list[DiaryName]]:
    """The diary under its stored keys, and the names that are new or have changed."""
    names = [
        *_follow(list(_people(diary)), [one for one in known if one.kind == "person"], now),
        *_follow(list(_services(diary)), [one for one in known if one.kind == "service"], now),
    ]
    keys = {(one.kind, one.name): one.key for one in names if one.gone_at is None}
    people = tuple(replace(one, key=keys["person", one.name]) for one in diary.people)
    services = tuple(replace(one, key=keys["service", one.name]) for one in diary.services)
    stored = set(known)
    return replace(diary, people=people, services=services), [one for one in names if one not in stored]


def key_of(name: str, known: Sequence[DiaryName], taken: Collection[str] = ()) -> str:
    """With no guess at a renaming: that of whoever last had this very name, or else a new one."""
    same = _by_name([one for one in known if one.key not in taken]).get(fold_name(name))
    return same.key if same else _unused_key(name, {*taken, *(one.key for one in known)})


def _people(diary: Diary) -> Iterator[DiaryName]:
    for one in diary.people:
        hours = "; ".join(" ".join(map(str, spans)) for spans in week(one.hours))
        yield DiaryName("person", one.key if one.has_id else "", one.name, ":".join(one.contact or ()), hours)


def _services(diary: Diary) -> Iterator[DiaryName]:
    for one in diary.services:
        yield DiaryName("service", one.key if one.has_id else "", one.name, "", f"{one.minutes} {one.price}")


def _follow(present: list[DiaryName], known: list[DiaryName], now: float) -> list[DiaryName]:
    """Every name, present or past, under its key. Those that are present come with one only if the file gives it."""
    keys = {one.name: one.key for one in present if one.key}
    for plain in (False, True):
        claimed = set(keys.values())
        by_name = _by_name([one for one in known if one.key not in claimed], plain=plain)
        keys = {one.name: by_name[fold_name(one.name)].key for one in present if fold_name(one.name) in by_name} | keys
    added = [one for one in present if one.name not in keys]
    gone = [one for one in known if one.key not in keys.values() and now - (one.gone_at or now) < _SECONDS_TO_COME_BACK]
    pairs = [(likeness, old, new) for new in added for old in gone if (likeness := _likeness(old, new))]
    for _, old, new in sorted(pairs, key=lambda pair: -pair[0]):
        if new.name not in keys and old.key not in keys.values():
            keys[new.name] = old.key
    for new in (one for one in added if one.name not in keys):
        keys[new.name] = _unused_key(new.name, {*keys.values(), *(one.key for one in known)})
    past = [replace(one, gone_at=one.gone_at or now) for one in known if one.key not in keys.values()]
    plain_names = {one.key: one.plain_name for one in known} | {
        keys[one.name]: one.name for one in present if not one.key
    }
    return [
        *(replace(one, key=keys[one.name], plain_name=plain_names.get(keys[one.name], "")) for one in present),
        *past,
    ]


def _by_name(known: Sequence[DiaryName], *, plain: bool = False) -> dict[str, DiaryName]:
    """Of several with one name, the last to have had it."""
    oldest_first = sorted(known, key=lambda one: (one.gone_at is None, one.gone_at))
    return {fold_name(one.plain_name if plain else one.name): one for one in oldest_first}


def _unused_key(name: str, used: Collection[str]) -> str:
    return next(key for n in count(1) if (key := name if n == 1 else f"{name} {n}") not in used)


def _likeness(old: DiaryName, new: DiaryName) -> int:
    """How sure it is that these are one. Two different contacts are two people, unless their names say otherwise."""
    shorter, longer = sorted((fold_name(old.name), fold_name(new.name)), key=len)
    is_related = longer.startswith(shorter) or set(shorter.split()) <= set(longer.split())
    if old.contact and new.contact and old.contact != new.contact and not is_related:
        return 0
    return 4 * bool(old.contact and old.contact == new.contact) + 2 * is_related + (old.traits == new.traits)
