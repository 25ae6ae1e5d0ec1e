"""Brings each language's file in step with the code: python -m tests.messages.catalogues [NEW_LANGUAGE]"""

import sys
from pathlib import Path
from string import Formatter

from babel import localedata
from babel.messages import Catalog, extract, pofile

import balcao_messages

ROOT = Path(__file__).parents[2]
SOURCES = [("**.py", "python"), ("**/dashboard/templates/**.html", "jinja2")]
KEYWORDS = {
    **dict.fromkeys(["Text", "_"]),
    **dict.fromkeys(["Plural", "ngettext"], (1, 2)),
    **dict.fromkeys(["InContext", "pgettext"], ((1, "c"), 2)),
}
HEADER = {"project": "Balcão", "version": "", "msgid_bugs_address": " ", "last_translator": " ", "language_team": " "}


def in_the_code(folders=(ROOT / "bot/balcao", ROOT / "sdk")):
    found = Catalog()
    for folder in folders:
        messages = extract.extract_from_dir(
            folder, SOURCES, {"**.html": {"silent": "false"}}, KEYWORDS, ["Translators:"]
        )
        for _, _, message, comments, context in messages:
            found.add(message, auto_comments=comments, context=context)
    return found


def read(file):
    with file.open("rb") as source:
        return pofile.read_po(source)


def write(file, catalogue):
    with file.open("wb") as output:
        pofile.write_po(output, catalogue, width=0, ignore_obsolete=True)
    file.write_text(file.read_text("utf-8").rstrip() + "\n", "utf-8")


def flaws(wanted, catalogue):
    """A line for each message that is missing, unused, or has other fields than its English."""
    for message in list(wanted)[1:]:
        found = catalogue.get(message.id, message.context)
        forms = [] if found is None else found.string if found.pluralizable else [found.string]
        english = message.id if message.pluralizable else [message.id]
        if not forms or not all(forms) or found.fuzzy or found.pluralizable != message.pluralizable:
            yield f"not translated: {english[0]}"
        elif any(_fields(form) not in map(_fields, english) for form in forms):
            yield f"has other fields than the English: {english[0]}"
    yield from (f"not in the code: {one.id}" for one in list(catalogue)[1:] if not wanted.get(one.id, one.context))


def _fields(template):
    try:
        return {name for _, name, _, _ in Formatter().parse(template) if name is not None}
    except ValueError:  # a brace without its pair
        return None


def main(new_languages):
    for code in new_languages:
        if not localedata.exists(code.replace("-", "_")):
            sys.exit(f'"{code}" is not the code of a language; use one such as fr or pt-PT')
    wanted, files = in_the_code(), set(balcao_messages.CATALOGUES.values())
    files |= {Path(balcao_messages.__file__).with_name(f"{code.replace('-', '_')}.po") for code in new_languages}
    for file in sorted(files):
        fresh = Catalog(file.stem, header_comment=f"# Balcão's messages in {file.stem}.", fuzzy=False, **HEADER)
        catalogue = read(file) if file.exists() else fresh
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        write(file, catalogue)
        print(f"{file.name}: {len(list(flaws(wanted, catalogue)))} messages to translate or correct")


if __name__ == "__main__":
    main(sys.argv[1:])
