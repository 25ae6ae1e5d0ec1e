"""The marketplace: search the catalogs, and install, update and remove what they list."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from balcao.common.text import shorten
from balcao.errors import OwnerError, Problem
from balcao.settings import Settings, split_list
from balcao.store import skills as store
from balcao.store.database import Database
from balcao.workspace.marketplace import installed
from balcao.workspace.marketplace.archives import fingerprint
from balcao.workspace.marketplace.bundled import BUNDLED, adopt, collect_bundled, copies_without_receipt
from balcao.workspace.marketplace.catalogs import Catalog, catalog_of, open_folder, open_remote
from balcao.workspace.marketplace.index import CatalogEntry, PackageKind
from balcao.workspace.marketplace.packages import Package, needs_review, open_package
from balcao.workspace.search.ranking import Shortlist
from balcao.workspace.skills import staging
from balcao.workspace.skills.library import SkillLibrary
from balcao.workspace.skills.network import Network
from balcao.workspace.skills.skill import Skill, slug
from balcao.workspace.skills.urls import without_credentials
from balcao_messages import Text, join

_NOT_INSTALLED = Text('"{name}" is not installed.')
_NOT_LISTED = Text('No catalog lists "{name}". Search them with remote. {problems}')
_BAD_DOWNLOAD = Text("{name} was not installed: {reason}. Nothing changed; try again, or tell the catalog's publisher.")
_BAD_CATALOG = Text("The catalog {catalog} cannot be read: {reason}. Check BALCAO_CATALOGS.")
_IS_CODE = Text("{name} is code, so it is managed only at the command line: balcao skills {verb} {name}")
_CANNOT_WRITE = Text("{name} could not be changed: {reason}. Check that plugins/ is writable.")
_LEFT_OUT = Text("Left out of the catalog {catalog}: {reason}.")
_LOCAL_EDITS = Text(
    "{name} has local changes that would be lost, so it was left as it is. Add --force to discard them."
)
_REHEARSAL = Text("This is a rehearsal, so plugins/ was left as it is. Send that in a real chat instead.")
_SLOW_CATALOG = Text("The catalog {catalog} is slow to answer, so its skills are not shown.")


class LocalChanges(OwnerError):
    """The owner's own work would be lost."""

    def __init__(self, name: str) -> None:
        super().__init__(Text(_LOCAL_EDITS, name=name))


class SlowCatalog(OwnerError):
    """It had not answered when the search stopped waiting."""


@dataclass(frozen=True, slots=True)
class Available:
    name: str
    kind: PackageKind
    description: str
    catalog: str
    installed: bool
    outdated: bool
    name_taken: bool = False
    """Something else in plugins/ has its name."""


@dataclass(frozen=True, slots=True)
class SearchResults:
    offers: tuple[Available, ...]
    problems: tuple[OwnerError, ...]
    """Catalogs, or entries in them, that could not be read."""


@dataclass(frozen=True, slots=True)
class Change:
    name: str
    kind: PackageKind
    outcome: Literal["installed", "updated", "unchanged"]
    skill: Skill | None = None
    held: bool = False
    """The skill was switched off until an admin has seen what it asks for."""
    warnings: tuple[Problem, ...] = ()


@dataclass(frozen=True, slots=True)
class Updates:
    changes: tuple[Change, ...]
    problems: tuple[OwnerError, ...]


@dataclass(frozen=True, slots=True)
class _Catalogs:
    catalogs: list[Catalog]
    problems: list[OwnerError]

    def find(self, name: str, origin: str | None = None) -> tuple[Catalog, CatalogEntry]:
        for catalog in self.catalogs:
            for entry in catalog.entries:
                if entry.name == slug(name) and origin in (None, catalog.name):
                    return catalog, entry
        problems = join(" ", self.problems[:3])
        raise OwnerError(Text(_NOT_LISTED, name=shorten(name, 80), problems=problems))


class Marketplace:
    """Tools and channels are code, so only `command_line` may touch them. A rehearsal touches nothing."""

    def __init__(
        self,
        settings: Settings,
        library: SkillLibrary,
        db: Database,
        *,
        command_line: bool = False,
        rehearsing: bool = False,
    ) -> None:
        self._settings = settings
        self._library = library
        self._db = db
        self._command_line = command_line
        self._rehearsing = rehearsing
        self._inventory = installed.Inventory(settings.plugins)
        self._lock = asyncio.Lock()

    async def search(self, query: str = "", patience: float | None = None) -> SearchResults:
        """A catalog that takes more seconds than `patience` is left out."""
        async with self._open_catalogs(patience=patience) as opened:
            offers = await asyncio.to_thread(self._offers, opened.catalogs, query)
        return SearchResults(offers, tuple(opened.problems))

    async def install(self, name: str, actor: str, *, force: bool = False, catalog: str | None = None) -> Change:
        """Install from this catalog, or else from the first that lists the name."""
        async with self._changing(), self._open_catalogs(catalog) as opened:
            return await self._install(*opened.find(name), actor, force)

    async def update(self, actor: str, name: str | None = None, *, force: bool = False) -> Updates:
        """Update one, or all that were installed, each from the catalog that it came from."""
        changes, problems = [], []
        own = (await asyncio.to_thread(self._inventory.receipts)).get(slug(name or ""))
        async with self._changing(), self._open_catalogs(own.catalog if own else None) as opened:
            receipts = await asyncio.to_thread(self._receipts)
            if name and not (self._library.current.get(name) or slug(name) in receipts):
                raise OwnerError(Text(_NOT_INSTALLED, name=shorten(name, 80)))
            there = [each for each, receipt in receipts.items() if self._place(receipt.kind, each).exists()]
            for each in [slug(name)] if name else there:
                receipt = receipts.get(each)
                try:
                    catalog, entry = opened.find(each, receipt.catalog if receipt else None)
                    if receipt and receipt.digest == entry.digest and each in there and not (name and force):
                        changes.append(Change(each, entry.kind, "unchanged"))
                    else:
                        changes.append(await self._install(catalog, entry, actor, force, verb="update"))
                except OwnerError as error:
                    problems.append(error)
        return Updates(tuple(changes), tuple(problems))

    async def remove(self, name: str, actor: str, *, force: bool = False) -> str:
        """Without `force`, remove only what a catalog can give back as it is. Gives the exact name."""
        async with self._changing():
            await self._library.sync()
            shown, name = shorten(name, 80), slug(name)
            receipt = (await asyncio.to_thread(self._receipts)).get(name)
            kind = receipt.kind if receipt else "skill"
            self._refuse_code(kind, name, "remove")
            place = self._place(kind, name)
            with _on_disk(shown):
                if kind == "skill" and not place.exists():  # one that does not load, in a folder such as My_Skill
                    place = next((p for p in place.parent.glob("[!._]*/") if slug(p.name) == name), place)
                present = await asyncio.to_thread(installed.present, place) if 0 < len(name) <= 64 else None
                if present is None:
                    raise OwnerError(Text(_NOT_INSTALLED, name=shown))
                if not force and not (receipt and receipt.files == present):
                    raise LocalChanges(name)
                if kind == "channel":
                    await asyncio.to_thread(installed.uninstall_wheel, min(present, default=name))
                await asyncio.to_thread(staging.take_away, place)
                await asyncio.to_thread(self._inventory.forget, name)
            if kind == "skill":
                await self._library.sync()
                await self._db.write(store.forget, name)
            await self._library.sync_everywhere(actor, "skills.remove", name)
            return name

    async def local_files(self, name: str) -> dict[str, str] | None:
        """The digest of each of a skill's files as they are now, or None if there is no such skill."""
        with _on_disk(shorten(name, 80)):
            place = self._place("skill", slug(name))
            return await asyncio.to_thread(installed.present, place) if 0 < len(slug(name)) <= 64 else None

    def _changing(self) -> asyncio.Lock:
        """Held by everything that writes to plugins/."""
        if self._rehearsing:
            raise OwnerError(_REHEARSAL)
        return self._lock

    async def _install(
        self, catalog: Catalog, entry: CatalogEntry, actor: str, force: bool, verb: str = "install"
    ) -> Change:
        name, kind = entry.name, entry.kind
        self._refuse_code(kind, name, verb)
        old = (await self._library.sync()).get(name)
        place = self._place(kind, name)
        package = await self._download(catalog, entry, place)
        with _on_disk(name):
            present = await asyncio.to_thread(installed.present, place)
            if present == fingerprint(package.files):
                await asyncio.to_thread(self._inventory.record, entry, catalog.name, package.files)
                return Change(name, kind, "unchanged", old)
            receipt = (await asyncio.to_thread(self._receipts)).get(name)
            if present is not None and not force and not (receipt and receipt.files == present):
                raise LocalChanges(name)
            held = catalog.name != BUNDLED and package.skill is not None and needs_review(package.skill, old)
            if held:
                # Before the files land, so that it is never on for a moment.
                await self._db.write(store.switch, name, False, actor)
                await self._library.sync()
            if kind == "channel":
                await asyncio.to_thread(installed.install_wheel, package.files)
            await asyncio.to_thread(staging.put, place, package.files, as_folder=kind != "tool")
            await asyncio.to_thread(self._inventory.record, entry, catalog.name, package.files)
        detail = Text("{name} from {catalog}, {digest}", name=name, catalog=catalog.name, digest=entry.digest)
        await self._library.sync_everywhere(actor, f"skills.{verb}", detail)
        skill = self._library.current.get(name) if kind == "skill" else None
        return Change(name, kind, "installed" if present is None else "updated", skill, held, package.warnings)

    async def _download(self, catalog: Catalog, entry: CatalogEntry, place: Path) -> Package:
        try:
            data = await catalog.fetch(entry.url)
            return await asyncio.to_thread(open_package, entry, data, place, self._settings)
        except OwnerError as error:
            raise OwnerError(Text(_BAD_DOWNLOAD, name=entry.name, reason=error)) from error

    def _receipts(self) -> dict[str, installed.InstallReceipt]:
        with suppress(OSError):  # the change that follows says why plugins/ cannot be written
            adopt(self._settings.plugins, self._settings.balcao_language)
        return self._inventory.receipts()

    def _refuse_code(self, kind: PackageKind, name: str, verb: str) -> None:
        if kind != "skill" and not self._command_line:
            raise OwnerError(Text(_IS_CODE, name=name, verb=verb))

    def _place(self, kind: PackageKind, name: str) -> Path:
        skill = self._library.current.get(name) if kind == "skill" else None
        return skill.folder if skill else self._inventory.place(kind, name)

    def _offers(self, catalogs: Sequence[Catalog], query: str) -> tuple[Available, ...]:
        receipts = self._inventory.receipts()
        origins = {name: (receipt.catalog, receipt.digest) for name, receipt in receipts.items()}
        with suppress(OSError):
            for entry, _ in copies_without_receipt(self._settings.plugins, self._settings.balcao_language):
                origins[entry.name] = BUNDLED, entry.digest
        first: dict[str, Available] = {}
        for catalog in catalogs:
            for entry in catalog.entries:
                place, (origin, digest) = self._place(entry.kind, entry.name), origins.get(entry.name, ("", ""))
                there = place.exists()
                is_it = there and (origin == catalog.name or digest == entry.digest)
                outdated = is_it and origin == catalog.name and digest != entry.digest
                taken = there and not is_it
                if entry.name not in first or (is_it and not first[entry.name].installed):
                    first[entry.name] = Available(
                        entry.name, entry.kind, entry.description, catalog.name, is_it, outdated, taken
                    )
        offers = sorted(first.values(), key=lambda offer: offer.name)
        if not query.strip():
            return tuple(offers)
        ranked = Shortlist((offer.name, f"{offer.kind} {offer.description}") for offer in offers).rank(query)
        by_name = [offer for offer in offers if (part := slug(query)) and part in offer.name]
        return tuple(dict.fromkeys([*by_name, *(offers[position] for position in ranked)]))

    @asynccontextmanager
    async def _open_catalogs(self, only: str | None = None, patience: float | None = None) -> AsyncIterator[_Catalogs]:
        """The configured catalogs in their order, then the bundled one. With `only`, no other is waited for."""
        network = Network(self._settings.balcao_egress_proxy)
        names = dict.fromkeys([*split_list(self._settings.balcao_catalogs), BUNDLED])
        try:
            results = await asyncio.gather(
                *(self._open(name, network, patience) for name in names if only in (None, name))
            )
            catalogs = [each for each in results if isinstance(each, Catalog)]
            unreadable = [each for each in results if isinstance(each, OwnerError)]
            left_out = [Text(_LEFT_OUT, catalog=each.name, reason=note) for each in catalogs for note in each.notes]
            yield _Catalogs(catalogs, [*unreadable, *map(OwnerError, left_out)])
        finally:
            await network.close()

    async def _open(self, name: str, network: Network, patience: float | None) -> Catalog | OwnerError:
        try:
            if "://" in name:
                if name != (name := without_credentials(name)):
                    raise OwnerError(Text("its address holds a user name or password, which is not supported"))
                return await asyncio.wait_for(open_remote(name, network), patience)
            if name == BUNDLED:
                return catalog_of(name, await asyncio.to_thread(collect_bundled, self._settings.balcao_language))
            return await asyncio.to_thread(open_folder, name, self._settings.workspace / Path(name).expanduser())
        except TimeoutError:
            return SlowCatalog(Text(_SLOW_CATALOG, catalog=name))
        except (OwnerError, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            return OwnerError(Text(_BAD_CATALOG, catalog=name, reason=reason))


@contextmanager
def _on_disk(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OwnerError(Text(_CANNOT_WRITE, name=name, reason=error.strerror)) from error
