"""Starts one plugin from a template, overwriting nothing."""

import builtins
import keyword
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from string import Template

from balcao.common.text import fold, read_text
from balcao.errors import OwnerError
from balcao.workspace.actions.spec import RESERVED_NAMES

_TEMPLATES = Path(__file__).parent / "templates"
_NAME_CHARACTERS = 64


class PluginKind(StrEnum):
    ACTION = "action"
    SKILL = "skill"
    TASK = "task"


@dataclass(frozen=True, slots=True)
class Made:
    files: list[Path]
    command: str
    """What to run to see it work."""


_FILES = {
    PluginKind.ACTION: {"action.py.txt": "actions/{}.py", "action.yaml.txt": "tests/action_{}.yaml"},
    PluginKind.SKILL: {"skill.md.txt": "skills/{}/SKILL.md", "skill.yaml.txt": "tests/skill_{}.yaml"},
    PluginKind.TASK: {"task.py.txt": "tasks/{}.py"},
}


def scaffold(workspace: Path, kind: PluginKind, typed: str) -> Made:
    plugins = workspace / "plugins"
    if not plugins.is_dir():
        raise OwnerError("There is no plugins/ here. Go to your workspace, or make one with `balcao init`.")
    name = _name(kind, typed)
    targets = {template: plugins / target.format(name) for template, target in _FILES[kind].items()}
    files = list(targets.values())
    claimed = [files[0].parent, *files[1:]] if kind is PluginKind.SKILL else files
    if taken := next((path for path in claimed if path.exists() or path.is_symlink()), None):
        raise OwnerError(f"{taken} is there already; choose another name.")
    if kind is not PluginKind.SKILL:
        _check_function_name(name, files[0].parent)
    try:
        for template, path in targets.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(Template((_TEMPLATES / template).read_text("utf-8")).substitute(name=name))
    except OSError as error:
        raise OwnerError(f"{error.filename} cannot be written: {error.strerror}") from error
    return Made(files, f"balcao task run {name}" if kind is PluginKind.TASK else f"balcao test {files[1]}")


def _name(kind: PluginKind, typed: str) -> str:
    """However it is typed, a skill's name has hyphens and a function's has underscores."""
    words = re.split(r"[\s_-]+", fold(typed).strip().removesuffix(".py"))
    name = ("-" if kind is PluginKind.SKILL else "_").join(words)
    if not re.fullmatch(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*", name) or len(name) > _NAME_CHARACTERS:
        raise OwnerError(
            f'"{typed}" cannot be a name; use up to {_NAME_CHARACTERS} letters, digits, _ or -, starting with a letter.'
        )
    return name


def _check_function_name(name: str, folder: Path) -> None:
    if keyword.iskeyword(name) or hasattr(builtins, name) or name in {"ctx", "action", "task", *RESERVED_NAMES}:
        raise OwnerError(f"{name} already means something to Python or to the bot; choose another name.")
    # Of two functions with one name neither is offered, so a new one would take the old one out of service.
    for file in sorted(folder.glob("[!_.]*.py")):
        try:
            source = read_text(file)
        except OwnerError:
            continue
        if re.search(rf"(?m)^(async )?def {name}\(", source):
            raise OwnerError(f"{file} has {name} already; choose another name.")
