"""Markdown is read into spans, cut into pieces that fit, and only then written in a provider's format.

Each piece is written on its own, so no cut can leave a tag or a marker open.
"""

from balcao.channels.markdown.formats import TELEGRAM, WHATSAPP, Format, plain
from balcao.channels.markdown.reading import read
from balcao.channels.markdown.splitting import split

__all__ = ["TELEGRAM", "WHATSAPP", "Format", "split", "to_plain"]


def to_plain(markdown: str) -> str:
    return plain(read(markdown))
