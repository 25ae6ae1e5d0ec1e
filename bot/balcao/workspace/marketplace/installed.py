"""What is installed in plugins/, and the receipts that tell a local edit from a catalog's version.

Everything here blocks on the disk.
"""

import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, ValidationError

from balcao.common.text import shorten
from balcao.errors import OwnerError
from balcao.workspace.marketplace.archives import Files, digest, fingerprint, read_folder
from balcao.workspace.marketplace.index import CatalogEntry, PackageKind

_PIP_SECONDS = 600


class InstallReceipt(BaseModel):
    name: str
    kind: PackageKind
    catalog: str
    digest: str
    files: dict[str, str]
    """The digest of each file, as it was installed."""


class Inventory:
    def __init__(self, plugins: Path) -> None:
        self._plugins = plugins
        self._receipts = plugins / ".installed"

    def receipts(self) -> dict[str, InstallReceipt]:
        """A damaged receipt counts as none, which makes its files the owner's own."""
        found = {}
        for path in sorted(self._receipts.glob("*.json")):
            with suppress(OSError, ValidationError):
                found[path.stem] = InstallReceipt.model_validate_json(path.read_bytes())
        return {name: receipt for name, receipt in found.items() if name == receipt.name}

    def place(self, kind: PackageKind, name: str) -> Path:
        return {
            "skill": self._plugins / "skills" / name,
            "tool": self._plugins / "actions" / f"{name.replace('-', '_')}.py",
            "channel": self._plugins / "channels" / name,
        }[kind]

    def record(self, entry: CatalogEntry, catalog: str, files: Files) -> None:
        receipt = InstallReceipt(
            name=entry.name, kind=entry.kind, catalog=catalog, digest=entry.digest, files=fingerprint(files)
        )
        self._receipts.mkdir(parents=True, exist_ok=True)
        (self._receipts / f"{entry.name}.json").write_text(receipt.model_dump_json(indent=2), encoding="utf-8")

    def forget(self, name: str) -> None:
        (self._receipts / f"{name}.json").unlink(missing_ok=True)


def present(place: Path) -> dict[str, str] | None:
    """The fingerprint of what is there now, or None if nothing is."""
    if place.is_dir():
        return fingerprint(read_folder(place))
    return {place.name: digest(place.read_bytes())} if place.exists() else None


def install_wheel(files: Files) -> None:
    ((name, data),) = files.items()
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(data)
        _pip("install", "--upgrade", str(Path(folder, name)))


def uninstall_wheel(file_name: str) -> None:
    _pip("uninstall", file_name.partition("-")[0])


def _pip(verb: str, *arguments: str) -> None:
    if find_spec("pip"):
        command = [sys.executable, "-m", "pip", verb, *(["--yes"] if verb == "uninstall" else [])]
    elif uv := shutil.which("uv"):
        command = [uv, "pip", verb, "--python", sys.executable]
    else:
        raise OwnerError("A channel needs pip or uv, and neither was found. Run: python -m ensurepip")
    try:
        done = subprocess.run([*command, *arguments], capture_output=True, text=True, timeout=_PIP_SECONDS)
    except subprocess.TimeoutExpired:
        raise OwnerError(f"pip did not finish in {_PIP_SECONDS} seconds; check the network") from None
    if done.returncode:
        raise OwnerError(f"pip could not {verb} the channel: {shorten(done.stderr.strip(), 1000)}")
