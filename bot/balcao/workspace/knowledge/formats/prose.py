"""Reads Markdown and plain text."""

import re
from itertools import pairwise

from balcao.workspace.knowledge.formats import texts
from balcao.workspace.knowledge.formats.cells import Cell, CellKind, kind_of
from balcao.workspace.knowledge.formats.tables import read_table
from balcao.workspace.knowledge.formats.webpage import read_html
from balcao.workspace.knowledge.outline import Outline

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?=[\w-]+:)(.*?)\n---[ \t]*(\n|\Z)", re.DOTALL)
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(
    r"""(?P<code>
        ^[ \t>]*+ (?P<fence>`{3,}+(?=[^`\n]*$) | ~{3,}+) .*? (^[ \t>]*+(?P=fence) | \Z)
        | (?<![`\\]) (?P<ticks>`++) [^\n]{1,500}? (?<!`)(?P=ticks)(?!`)
    )
    | ^[ ]{0,3}<!-- .*? (--> | \Z)
    | (?<!\\)<!-- ((?:(?!<!--).)*? --> | .*? (--> | (?=\n\n) | \Z))  # left open inside a paragraph, it ends with it
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_UNDERLINE = re.compile(r"^[ \t]*[-=_*]{3,}[ \t]*$", re.MULTILINE)
_BOLD_LINE = re.compile(r"\*\*([^*\n]{1,120})\*\*[ \t]*(\n|\Z)")
_IMAGE = re.compile(r"!\[[^\[\]\n]*\][(\[]")
_HEADING_CHARS = 60
_QUESTION_CHARS = 150
_BOLD_LEVEL = 7


def read_markdown(text: str, outline: Outline) -> None:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if title := _TITLE.search(front[1]):
            outline.heading(1, title[1].strip(" \"'"))
    text = _CODE_OR_COMMENT.sub(r"\g<code>", text)  # the owner's notes are not for customers
    lines = text.split("\n")
    parser = MarkdownIt("commonmark").enable("table").disable("inline")
    for node in SyntaxTreeNode(parser.parse(text)).children:
        source = "\n".join(lines[slice(*node.map or (0, 0))])
        if node.type != "fence" and _IMAGE.search(source):
            outline.warn(texts.LINKED_PICTURES)
        if node.type == "heading":
            outline.heading(int(node.tag[1]), node.children[0].content.replace("**", "").replace("`", ""))
        elif node.type == "table":
            rows = [row for part in node.children for row in part.children]
            read_table([[_cell(cell.children[0].content, cell.tag) for cell in row.children] for row in rows], outline)
        elif node.type == "html_block":
            read_html(source, outline)
        elif (bold := _BOLD_LINE.match(source)) and bold[1].endswith("?"):
            outline.heading(_BOLD_LEVEL, bold[1])
            outline.block(source[bold.end() :])
        else:
            outline.block(source)


def _cell(source: str, tag: str) -> Cell:
    bold = _BOLD_LINE.fullmatch(source)
    return Cell(re.sub(r"<br ?/?>", "\n", bold[1] if bold else source), strong=bool(bold) or tag == "th")


def read_plain(text: str, outline: Outline, level: int = 2) -> None:
    """A paragraph's first line is a heading if it is a question, in capitals, or short and alone."""
    if _is_tabbed(text):
        read_table([[Cell(cell.strip().strip('"')) for cell in line.split("\t")] for line in text.split("\n")], outline)
        return
    paragraphs = [part.strip() for part in re.split(r"\n\s*\n", _UNDERLINE.sub("", text)) if part.strip()]
    for paragraph, following in pairwise([*paragraphs, ""]):
        first, _, rest = paragraph.partition("\n")
        asks = first.rstrip().endswith("?") and len(first) <= _QUESTION_CHARS
        stands_out = first.isupper() if rest else not is_label(following)
        if (rest or following) and (asks or (is_label(first) and stands_out)):
            outline.heading(level, first)
            outline.block(rest)
        else:
            outline.block(paragraph)


def _is_tabbed(text: str) -> bool:
    """A sheet that was saved as text, or pasted into it, has as many tabs on each line."""
    lines = [line for line in text.split("\n") if line.strip()]
    tabs = {line.count("\t") for line in lines}
    return len(lines) > 1 and len(tabs) == 1 and sum("\t" in line.strip() for line in lines) > 1


def read_paragraphs(text: str, outline: Outline, bold: bool = False) -> None:
    """Text from an editor, where a question or a short line in bold heads what follows."""
    first, _, rest = text.strip().partition("\n")
    is_short = len(first) <= _QUESTION_CHARS and kind_of(first) is not CellKind.PRICE
    if is_short and (first.endswith("?") or (bold and not rest and not first.endswith((".", "!")))):
        outline.heading(_BOLD_LEVEL, first)
        outline.block(rest)
    else:
        outline.block(text)


def is_label(line: str) -> bool:
    return len(line) <= _HEADING_CHARS and line[:1].isupper() and not re.search(r"[\d.:;!\n]", line)
