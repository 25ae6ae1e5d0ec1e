"""A program that reads the file on its input, as the `Job` in its argument says, and prints what it found as JSON.

A few kilobytes can ask for hours and gigabytes, and only a process can be stopped. The libraries stay out of the
bot's own memory too.
"""

import json
import logging
import os
import sys
import warnings
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module

from balcao.errors import OwnerError
from balcao.workspace.knowledge.formats.job import Job
from balcao.workspace.knowledge.outline import Outline, TooLong
from balcao_messages import Text

PHOTOS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")
READERS = {
    ".pdf": "pdf",
    **dict.fromkeys((".docx", ".docm"), "word"),
    **dict.fromkeys((".xlsx", ".xlsm"), "excel"),
    ".pptx": "slides",
    **dict.fromkeys((".odt", ".ods", ".odp"), "opendocument"),
    **dict.fromkeys(PHOTOS, "pictures"),
}
"""Each is a module here with a function `read`."""

_MEMORY_BYTES = 1024**3


def read(data: bytes, job: Job, outline: Outline) -> None:
    reader = import_module(f"{__package__}.{READERS[job.suffix]}")
    try:
        reader.read(data, job, outline)
        outline.close()
    except TooLong:
        if not (job.enough and outline.parts):
            raise
    except (OwnerError, MemoryError):
        raise
    except Exception as error:  # a damaged file makes a library raise almost anything
        name = type(error).__name__
        if job.suffix == ".pdf":
            raise OwnerError(Text("is not a readable PDF ({error}); export it again", error=name)) from error
        raise OwnerError(Text("cannot be read ({error}); save it again in another format", error=name)) from error


def _limit(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_CPU, seconds + 1), (resource.RLIMIT_AS, _MEMORY_BYTES)):
            with suppress(ValueError, OSError):  # already lower, or not kept by this system
                resource.setrlimit(kind, (most, most))


def _main(job: Job) -> object:
    logging.disable()
    warnings.simplefilter("ignore")
    _limit(job.seconds)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # some readers import numpy, which reserves memory for each thread
    left_out: list[str] = []
    outline = Outline(job.title, left_out.append)
    try:
        read(sys.stdin.buffer.read(), job, outline)
    except OwnerError as error:
        return {"error": str(error)}
    return {"parts": [asdict(part) for part in outline.parts], "warnings": list(dict.fromkeys(left_out))}


if __name__ == "__main__":
    json.dump(_main(Job(**json.loads(sys.argv[1]))), sys.stdout)
