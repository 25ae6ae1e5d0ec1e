"""The skills that come with Balcão, as a catalog. Everything here blocks on the disk."""

from collections.abc import Iterator
from pathlib import Path

from balcao.workspace import shipped
from balcao.workspace.marketplace import installed
from balcao.workspace.marketplace.archives import Files, fingerprint, read_folder
from balcao.workspace.marketplace.index import CatalogEntry
from balcao.workspace.marketplace.publishing import Publication, collect
from balcao_messages import Language

BUNDLED = "bundled"


def adopt(plugins: Path, language: Language) -> None:
    """Give each exact copy of a bundled skill a receipt, so that it is updated like one that was installed."""
    inventory = installed.Inventory(plugins)
    for entry, files in copies_without_receipt(plugins, language):
        inventory.record(entry, BUNDLED, files)


def copies_without_receipt(plugins: Path, language: Language) -> Iterator[tuple[CatalogEntry, Files]]:
    inventory, bundle = installed.Inventory(plugins), collect_bundled(language)
    known = inventory.receipts()
    for entry in bundle.entries:
        place, original = inventory.place("skill", entry.name), bundle.skills[entry.name].folder
        if entry.name not in known and place.resolve() != original.resolve():
            files = read_folder(original)
            if installed.present(place) == fingerprint(files):
                yield entry, files


def collect_bundled(language: Language) -> Publication:
    """A skill that is translated takes the place of the English one."""
    english = collect(shipped.STARTER_PLUGINS / "skills")
    translated = collect(shipped.STARTER / language / "skills")
    entries = {entry.name: entry for entry in english.entries + translated.entries}
    return Publication(list(entries.values()), english.files | translated.files, english.skills | translated.skills)
