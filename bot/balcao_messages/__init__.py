"""Every fixed message, in every language. The bot and the SDK share it, and it is no public interface.

Messages are written in English where they are used. Each other language is one gettext file in this folder,
which `make messages` keeps in step with the code.
"""

import io
import re
from collections.abc import Callable, Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from babel.messages import Catalog

Language = str
"""One of `LANGUAGES`."""

CATALOGUES = {file.stem.replace("_", "-"): file for file in sorted(Path(__file__).parent.glob("*.po"))}
LANGUAGES = ("en", *CATALOGUES)

_LONGEST_REASON = 2000


class Text(str):
    """A message with `str.format` fields. As a string it is the English; call it to get a reader's language.

    The fields are filled either here or at the call. Since `str()` gives the message back as it is, an exception
    that was raised with one can still be translated where it is shown.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        text = super().__new__(cls, template.format(**values) if values else template)
        text.template, text.values = template, values
        return text

    def __str__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __call__(self, language: Language, /, **more: object) -> str:
        values = {name: _translated(value, language) for name, value in (self.values | more).items()}
        return self._template_in(_catalogue(language), values).format(**values)

    def _template_in(self, catalogue: NullTranslations, values: dict[str, object]) -> str:
        return self.template and catalogue.gettext(self.template)  # "" is the key of the file's header


class Plural(Text):
    """A message whose wording depends on its field `count`."""

    forms: tuple[str, str]

    def __new__(cls, one: str, many: str, /, **values: object) -> Self:
        text = super().__new__(cls, one if values.get("count", 1) == 1 else many, **values)
        text.forms = one, many
        return text

    def _template_in(self, catalogue: NullTranslations, values: dict[str, object]) -> str:
        return catalogue.ngettext(*self.forms, int(str(values["count"])))


class InContext(Text):
    """A message that reads like another in English, and not in other languages. `context` tells them apart."""

    context: str

    def __new__(cls, context: str, template: str, /, **values: object) -> Self:
        text = super().__new__(cls, template, **values)
        text.context = context
        return text

    def _template_in(self, catalogue: NullTranslations, values: dict[str, object]) -> str:
        return catalogue.pgettext(self.context, self.template)


class Localized(Text):
    """What no catalogue is needed for, such as a date or a price that Babel writes in each language."""

    write: Callable[[Language], str]

    def __new__(cls, write: Callable[[Language], str]) -> Self:
        text = super().__new__(cls, write("en"))
        text.write = write
        return text

    def __call__(self, language: Language, /, **more: object) -> str:
        return self.write(language)


class _English(Text):
    def __call__(self, language: Language, /, **more: object) -> str:
        for template, pattern in _patterns(language) if 0 < len(self) <= _LONGEST_REASON else ():
            if found := pattern.fullmatch(self):
                values = found.groupdict()
                values["reason"] = recognise(values.get("reason", ""))
                values["reasons"] = join("; ", map(recognise, values.get("reasons", "").split("; ")))
                # The fields are text by now, so a number's format no longer applies.
                wording = re.sub(r"({\w+):.*?}", r"\1}", _catalogue(language).gettext(template))
                return Text(wording, **values)(language)
        return self.template


def recognise(reason: object) -> Text:
    """Make a reason translatable again after the database, another process or redaction has left only its English.

    It is matched against the catalogue, and so is a field named `reason` or `reasons`. What matches nothing, such
    as Python's or a provider's own words, stays as it is. Never pass what a person wrote.
    """
    return text if isinstance(text := str(reason), Text) else _English(text)


def join(separator: str, parts: Iterable[object]) -> Text:
    """`str.join`, leaving each part translatable."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    return Text(separator.join(f"{{{name}}}" for name in values), **values)


def translate(value: object, language: Language) -> str:
    """`value` as a reader sees it: a message, or an error that holds one, is translated, and the rest stays."""
    return str(_translated(value, language))


def in_every_language(words: Text) -> list[str]:
    """For a message that lists, with `|` between them, the ways to type something."""
    translated = (_word_lists(language).get(words.template) for language in CATALOGUES)
    return [words.template, *filter(None, translated)]


def closest_language(tag: str) -> Language | None:
    """The language that `pt`, `PT_br` or `es-MX` asks for, if there is one."""
    wanted = tag.lower().replace("_", "-")
    related = [known for known in LANGUAGES if known.partition("-")[0] == wanted.partition("-")[0]]
    return next((known for known in related if known.lower() == wanted), related[0] if related else None)


def _translated(value: object, language: Language) -> object:
    return text(language) if isinstance(text := str(value), Text) else value


@cache
def _source(language: Language) -> "Catalog | None":
    if not (file := CATALOGUES.get(closest_language(language) or "")):
        return None
    from babel.messages import pofile

    return pofile.read_po(io.BytesIO(file.read_bytes()))


@cache
def _word_lists(language: Language) -> dict[str, str]:
    """Every incoming message is checked against these, which must not cost each language's whole catalogue."""
    from babel.messages import pofile

    entries = CATALOGUES[language].read_text("utf-8").split("\n\n")
    catalogue = pofile.read_po(io.StringIO("\n\n".join(entry for entry in entries if "|" in entry)))
    return {str(message.id): str(message.string) for message in catalogue if not message.fuzzy}


@cache
def _catalogue(language: Language) -> NullTranslations:
    """Compiled when first needed, so that no built file can fall behind its source."""
    if not (source := _source(language)):
        return NullTranslations()
    from babel.messages import mofile

    mofile.write_mo(compiled := io.BytesIO(), source)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


@cache
def _patterns(language: Language) -> list[tuple[str, re.Pattern[str]]]:
    """Those with the longest fixed ends come first, so that a message is tried before the reason inside it."""
    ranked = []
    for message in (one for one in _source(language) or () if not one.context):
        if isinstance(template := message.id, str) and len(letters := re.sub(r"{.*?}|\W", "", template)) > 3:
            pattern, field = "", ""
            for literal, name, _, _ in Formatter().parse(template + "{END}"):
                # Each group is atomic, which keeps the time linear.
                pattern += f"(?>{field}{re.escape(literal)}" + (r"\Z)" if name == "END" else ")")
                field = f"(?P={name})" if f"<{name}>" in pattern else f"(?P<{name}>.*?)" if name else ""
            ends = len(template.partition("{")[0]), len(template.rpartition("}")[2])
            ranked.append((ends, template.startswith("{reason}"), len(letters), template, pattern))
    return [(template, re.compile(pattern, re.DOTALL)) for *_, template, pattern in sorted(ranked, reverse=True)]
