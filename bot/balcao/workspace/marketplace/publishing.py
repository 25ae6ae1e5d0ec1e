"""Makes a catalog from a folder of skills, tools and channels."""

import ast
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.parser import BytesParser
from pathlib import Path
from urllib.parse import quote, unquote

from balcao.common.text import read_text
from balcao.errors import OwnerError, Problem
from balcao.settings import Settings
from balcao.workspace.marketplace import archives
from balcao.workspace.marketplace.index import WELL_KNOWN, CatalogEntry, PackageKind, read_index, write_index
from balcao.workspace.skills.loading import SKILL_FILE
from balcao.workspace.skills.scanning import Scanner
from balcao.workspace.skills.skill import Skill, slug
from balcao_messages import Text


@dataclass(slots=True)
class Publication:
    entries: list[CatalogEntry] = field(default_factory=list)
    files: archives.Files = field(default_factory=dict)
    """By the `url` of their entry."""
    skills: dict[str, Skill] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def add(self, kind: PackageKind, name: str, type_: str, about: str, url: str, data: bytes) -> None:
        if not name.isascii() or not 0 < len(name) <= 64:
            raise OwnerError(Text("needs a name of 1 to 64 Latin letters, digits and hyphens"))
        if any(entry.name == name for entry in self.entries):
            raise OwnerError(Text("the name {name} is taken in this catalog; rename one", name=name))
        digest = archives.digest(data)
        self.entries.append(CatalogEntry(kind=kind, name=name, type=type_, description=about, url=url, digest=digest))
        self.files[url] = data

    @contextmanager
    def reporting(self, place: str) -> Iterator[None]:
        """What is wrong with one plugin becomes a problem, and the others are still published."""
        try:
            yield
        except OwnerError as error:
            self.problems.append(Problem(place, str(error)))
        except SyntaxError as error:
            self.problems.append(Problem(place, Text("is not valid Python: {msg}", msg=error.msg), error.lineno))
        except (zipfile.BadZipFile, StopIteration):
            self.problems.append(Problem(place, Text("is not a wheel; build it again")))


def collect(source: Path, site: Path | None = None) -> Publication:
    """`source` holds skill folders, or is laid out like plugins/: skills/, actions/ and channels/."""
    publication = Publication()
    laid_out = any((source / part).is_dir() for part in ("skills", "actions", "channels"))
    # No settings, so that the publisher's own GATEWAY_HOST stays out of the catalog.
    settings = Settings.model_validate({"workspace": source, "environment": {}})
    scan = Scanner(source / "skills" if laid_out else source, settings).scan()
    # The site may be written among the skills, and is not a broken one.
    own = f"skills/{site.name}" if site and site.resolve().parent == source.resolve() else None
    publication.problems += [problem for problem in scan.problems if problem.file != own]
    for skill in scan.skills:
        with publication.reporting(f"skills/{skill.folder.name}"):
            _add_skill(publication, skill)
    for path in sorted(source.glob("actions/[!_.]*.py")):
        with publication.reporting(f"actions/{path.name}"):
            name, about = slug(path.stem), _describe_tool(read_text(path))
            publication.add("tool", name, "python", about, f"tools/{name}.py", path.read_bytes())
    for path in sorted(source.glob("channels/*.whl")):
        with publication.reporting(place := f"channels/{path.name}"):
            name, about = _describe_wheel(path)
            publication.add("channel", name, "wheel", about, quote(place), path.read_bytes())
    return publication


def publish(publication: Publication, site: Path) -> None:
    """Write the static site. Only files that an earlier build wrote are removed."""
    from jinja2 import Environment, PackageLoader

    folder = site / WELL_KNOWN
    index = folder / "index.json"
    earlier = read_index(index.read_bytes())[0] if index.exists() else []
    for url, data in publication.files.items():
        path = folder / unquote(url)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    folder.mkdir(parents=True, exist_ok=True)
    index.write_text(write_index(publication.entries), encoding="utf-8")
    for entry in earlier:
        path = (folder / unquote(entry.url)).resolve()
        if entry.url not in publication.files and path.is_relative_to(folder.resolve()):
            path.unlink(missing_ok=True)
    page = Environment(loader=PackageLoader(__package__, "."), autoescape=True).get_template("catalog.html")
    html = page.render(entries=publication.entries, skills=publication.skills, folder=WELL_KNOWN)
    (site / "index.html").write_text(html, encoding="utf-8")
    # Without this file, GitHub Pages does not serve a folder whose name starts with a dot.
    (site / ".nojekyll").touch()


def _add_skill(publication: Publication, skill: Skill) -> None:
    files = {
        SKILL_FILE if path.lower() == SKILL_FILE.lower() else path: (skill.folder / path).read_bytes()
        for path in skill.files()
    }
    if SKILL_FILE not in files:
        raise OwnerError(Text("SKILL.md links outside the folder; copy it in"))
    if len(files) > archives.MAX_FILES or sum(map(len, files.values())) > archives.MAX_BYTES:
        message = Text(
            "holds more than {files} files or {size} MB; make it smaller",
            files=archives.MAX_FILES,
            size=archives.MAX_BYTES // 2**20,
        )
        raise OwnerError(message)
    if len(files) == 1:
        type_, url, data = "skill-md", f"{skill.name}/{SKILL_FILE}", files[SKILL_FILE]
    else:
        type_, url, data = "archive", f"{skill.name}.tar.gz", archives.pack(files)
    publication.skills[skill.name] = skill
    publication.add("skill", skill.name, type_, skill.description, url, data)


def _describe_tool(source: str) -> str:
    """The first paragraph of the first docstring. The file is parsed, never run."""
    module = ast.parse(source)
    functions = [node for node in module.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
    public = [function for function in functions if not function.name.startswith("_")]
    text = ast.get_docstring(module) or next(filter(None, map(ast.get_docstring, public)), "")
    return " ".join(text.partition("\n\n")[0].split())


def _describe_wheel(path: Path) -> tuple[str, str]:
    with zipfile.ZipFile(path) as wheel:
        member = next(name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
        metadata = BytesParser().parsebytes(wheel.read(member))
    return slug(str(metadata.get("Name", ""))), str(metadata.get("Summary", ""))
