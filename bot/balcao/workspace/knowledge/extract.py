"""From a file's bytes to its passages. An error's message leaves naming the file to the caller."""

import json
import os
import re
import subprocess
import sys
from dataclasses import asdict
from itertools import groupby
from pathlib import PurePosixPath

from babel import localedata

from balcao.common.text import Warn, decode, plain_spaces
from balcao.errors import OwnerError
from balcao.settings import Settings
from balcao.workspace.knowledge.formats import process
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.formats.prose import read_markdown, read_plain
from balcao.workspace.knowledge.formats.separated import read_csv
from balcao.workspace.knowledge.formats.webpage import read_html
from balcao.workspace.knowledge.outline import JOINT, MAX_CHARS, Excerpt, Outline, Picture, TooLong
from balcao_messages import Text, recognise

_TEXT_READERS = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_plain,
    ".html": read_html,
    ".htm": read_html,
    ".csv": read_csv,
    ".tsv": read_csv,
}
SUFFIXES = frozenset({*_TEXT_READERS, *process.READERS})
DOCUMENT_SUFFIXES = frozenset(process.READERS) - frozenset(process.PHOTOS)

_ENVIRONMENT = ("PATH", "HOME", "PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH", "SYSTEMROOT", "APPDATA")


def is_text(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() not in process.READERS


def number_locale(settings: Settings) -> str:
    """How the owner's own spreadsheet program most likely writes numbers and dates."""
    language = settings.balcao_language.replace("-", "_")
    local = f"{language.partition('_')[0]}_{settings.country}"
    return local if localedata.exists(local) else language


def extract(name: str, data: bytes, warn: Warn | None = None) -> list[Excerpt]:
    """The passages that need no model."""
    return [part for part in extract_parts(name, data, warn or (lambda _: None)) if isinstance(part, Excerpt)]


def extract_parts(
    name: str, data: bytes, warn: Warn, locale: str = "en", pictures: bool = False
) -> list[Excerpt | Picture]:
    """It blocks: call it in a thread. `locale` and `pictures` are as in `Job`."""
    path = PurePosixPath(name)
    title = re.sub(r"[-_\s]+", " ", path.stem).strip()
    title, suffix = title[:1].upper() + title[1:], path.suffix.lower()
    if suffix in process.READERS:
        return _in_a_process(data, Job(suffix, title, locale, pictures), warn)
    text = plain_spaces(decode(data, warn))
    if len(text) > MAX_CHARS:
        raise TooLong.characters()
    outline = Outline(title, warn)
    _TEXT_READERS.get(suffix, read_plain)(text, outline)
    outline.close()
    return outline.parts


def document_text(suffix: str, data: bytes, max_chars: int, seconds: int = 10, locale: str = "en") -> str:
    """The start of a stranger's document, within bounds of time and memory. It blocks: call it in a thread."""
    parts = _in_a_process(data, Job(suffix, "", locale, enough=max_chars, seconds=seconds), lambda _: None)
    if not any(isinstance(part, Excerpt) for part in parts):
        raise no_text()
    sections = []
    for title, run in groupby(parts, lambda part: part.title.removeprefix(JOINT)):
        texts = (part.text if isinstance(part, Excerpt) else "[a picture, which was not read]" for part in run)
        sections.append(f"{title}\n".lstrip() + "\n\n".join(texts))
    return "\n\n".join(sections)[:max_chars].strip()


def no_text() -> OwnerError:
    return OwnerError(Text("holds no text; if it is a scan, run it through OCR first"))


def _in_a_process(data: bytes, job: Job, warn: Warn) -> list[Excerpt | Picture]:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", process.__name__, json.dumps(asdict(job))],
            input=data,
            capture_output=True,
            check=True,
            timeout=job.seconds,
            env={name: os.environ[name] for name in _ENVIRONMENT if name in os.environ},
            start_new_session=True,  # or Ctrl-C would end it, and the file would be taken for a bad one
        )
    except subprocess.SubprocessError:
        raise OwnerError(Text("takes too much time or memory to read; split it, or save it as text")) from None
    except OSError as error:
        raise OwnerError(Text("cannot be read: {reason}", reason=error.strerror)) from error
    found = json.loads(done.stdout)
    if "error" in found:
        raise OwnerError(recognise(found["error"]))
    for warning in found["warnings"]:
        warn(recognise(warning))
    return [Picture(**part) if "jpeg" in part else Excerpt(**part) for part in found["parts"]]
