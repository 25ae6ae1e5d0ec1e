"""Telegram's reading of HTML, written apart from the renderer that it checks."""

import re

TAGS = {
    "b",
    "strong",
    "i",
    "em",
    "u",
    "ins",
    "s",
    "strike",
    "del",
    "a",
    "code",
    "pre",
    "blockquote",
    "tg-spoiler",
}
_ENTITY = re.compile(r"&(lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}


def _unescape(text):
    return _ENTITY.sub(lambda m: _NAMED.get(m[1]) or chr(int(m[1][2:], 16) if "x" in m[1] else int(m[1][1:])), text)


def parse_html(source):
    """The text as it is shown, and its (tag, text) entities. Raises ValueError where Telegram gives 400."""
    text, entities, open_tags = "", [], []
    for index, part in enumerate(re.split(r"(<[^<>]*>)", source)):
        if index % 2 == 0:
            if "<" in part:
                raise ValueError("Unclosed start tag")
            text += _unescape(part)
        elif part.startswith("</"):
            if not open_tags or open_tags[-1][0] != part[2:-1]:
                raise ValueError(f'Unmatched end tag "{part}"')
            tag, start = open_tags.pop()
            entities.append((tag, text[start:]))
        elif (tag := re.split(r"[\s>]", part[1:])[0]) in TAGS:
            open_tags.append((tag, len(text)))
        else:
            raise ValueError(f'Unsupported start tag "{tag}"')
    if open_tags:
        raise ValueError(f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"')
    return text, entities
