"""Reads catalogs: on the web, built into a folder, or a plain folder of skills."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urljoin

from balcao.errors import OwnerError
from balcao.workspace.marketplace.archives import MAX_BYTES
from balcao.workspace.marketplace.index import WELL_KNOWN, CatalogEntry, read_index
from balcao.workspace.marketplace.publishing import Publication, collect
from balcao.workspace.skills.network import MAX_REDIRECTS, HttpRequest, Network, NetworkError
from balcao.workspace.skills.urls import Url
from balcao_messages import Text

TIMEOUT = 30


@dataclass(frozen=True, slots=True)
class Catalog:
    name: str
    entries: Sequence[CatalogEntry]
    notes: Sequence[str]
    """What was left out, and why."""
    fetch: Callable[[str], Awaitable[bytes]]
    """Gives the file at an entry's `url`, or raises OwnerError."""


async def open_remote(address: str, network: Network) -> Catalog:
    home = Url.parse(address)
    if not home.path.endswith(".json"):
        base = (home.origin + home.path).removesuffix("index.html").rstrip("/").removesuffix(f"/{WELL_KNOWN}")
        home = Url.parse(f"{base}/{WELL_KNOWN}/index.json")
    location, data = await _download(network, home, home)

    async def fetch(url: str) -> bytes:
        try:
            return (await _download(network, home, Url.parse(urljoin(str(location), url))))[1]
        except ValueError:
            raise OwnerError(Text("its address is not a URL")) from None

    return Catalog(address, *await asyncio.to_thread(read_index, data), fetch)


def open_folder(name: str, path: Path) -> Catalog:
    """Blocks on the disk."""
    for index in (path, path / WELL_KNOWN / "index.json", path / "index.json"):
        if index.is_file():
            read = partial(_read_beside, index, path if path.is_dir() else path.parent)
            return Catalog(name, *read_index(index.read_bytes()), partial(asyncio.to_thread, read))
    if not path.is_dir():
        raise OwnerError(Text("there is no such folder"))
    return catalog_of(name, collect(path))


def catalog_of(name: str, publication: Publication) -> Catalog:
    async def packed(url: str) -> bytes:
        return publication.files[url]

    notes = [str(problem) for problem in publication.problems if not problem.warning]
    return Catalog(name, publication.entries, notes, packed)


def _read_beside(index: Path, root: Path, url: str) -> bytes:
    try:
        path = (root / unquote(url[1:]) if url.startswith("/") else index.parent / unquote(url)).resolve()
        if not path.is_relative_to(root.resolve()) or not path.is_file():
            raise OwnerError(Text("its file is not in the catalog's folder"))
        if path.stat().st_size > MAX_BYTES:
            raise OwnerError(Text("its file is larger than the limit of {limit} MB", limit=MAX_BYTES // 2**20))
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        raise OwnerError(Text("its file cannot be read")) from None


async def _download(network: Network, home: Url, url: Url) -> tuple[Url, bytes]:
    """The owner chose `home`, so it may be private. Anywhere else that it points to must be public."""
    try:
        async with asyncio.timeout(TIMEOUT):
            for _ in range(MAX_REDIRECTS + 1):
                if (home.scheme, url.scheme) == ("https", "http"):
                    raise OwnerError(Text("it leads from HTTPS to plain HTTP"))
                private = url.origin == home.origin
                response = await network.send(HttpRequest("GET", url), limit=MAX_BYTES, private=private)
                if target := response.redirect(url):
                    url = target
                elif response.status == 200:
                    return url, response.body
                else:
                    raise OwnerError(
                        Text("{url} answered HTTP {status}", url=url.origin + url.path, status=response.status)
                    )
    except NetworkError as error:
        raise OwnerError(str(error)) from error
    except TimeoutError:
        raise OwnerError(Text("{host} did not answer in {limit} seconds", host=url.authority, limit=TIMEOUT)) from None
    raise OwnerError(Text("it redirects more than {limit} times", limit=MAX_REDIRECTS))
