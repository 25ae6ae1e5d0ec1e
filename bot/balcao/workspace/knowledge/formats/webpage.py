"""Reads HTML: the words that a visitor would see or could open, without the menus."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from balcao.errors import OwnerError
from balcao.workspace.knowledge.formats import texts
from balcao.workspace.knowledge.formats.cells import Cell, CellKind, kind_of, spread
from balcao.workspace.knowledge.formats.superscripts import decimal_mark, raised, with_cents
from balcao.workspace.knowledge.formats.tabbed import has_columns, read_tabbed
from balcao.workspace.knowledge.formats.tables import read_table
from balcao.workspace.knowledge.outline import Outline
from balcao_messages import Text

_MAX_DEPTH = 5000
_MAX_SPAN = 1000
_LOWEST = 7
_LABEL_CHARS = 120
_HEADINGS = {"title": 1, "summary": _LOWEST, "dt": _LOWEST} | {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    {"p", "div", "section", "article", "header", "footer", "main", "aside", "address", "blockquote", "button", "embed"}
    | {"pre", "ul", "ol", "dl", "dd", "details", "figure", "caption", "hr", "table", "tr", "td", "th", *_HEADINGS}
)
_LINE_STARTS = {"br": "\n", "li": "\n- "}
_UNSEEN = "script, style, nav, template, noscript, svg, select"
_CONTROLS = ("aria-controls", "data-bs-target", "data-target")
_PANEL = '[hidden="until-found"], [role="region"], [role="tabpanel"], [aria-labelledby]'
# Read as a browser reads it, XHTML's <script/> hides the rest of the page, and cells outside a table run together.
_EMPTY_ELEMENT = re.compile(r"<(script|style|title|iframe|textarea)\b[^<>]*/>", re.IGNORECASE)
_TABLE_PART = re.compile(r"\s*</?t(r|d|h|head|body|foot)\b", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*+)[^<>]*+(?<!/)>", re.IGNORECASE)
_NEVER_NESTED = re.compile("br|hr|img|input|meta|link|col|area|source|embed|wbr|a|option|p|li|d[dt]|t[rdh]")


def read_html(
    text: str, outline: Outline, embed: Callable[[str], None] | None = None, locale: str = "en", keep_tabs: bool = False
) -> None:
    """`embed` is given the source of each <embed>, when the reading comes to it.

    With `keep_tabs` a tab was typed to reach a column, and is not the indentation of the page's source.
    """
    _check_depth(text)
    page = LexborHTMLParser(("<table>" if _TABLE_PART.match(text) else "") + _EMPTY_ELEMENT.sub("", text))
    _remove(page.css(_UNSEEN))
    tabs = _open_panels(page, outline)
    if page.css_first("img, iframe, object" if embed else "img, iframe, object, embed"):
        outline.warn(texts.LINKED_PICTURES)
    _remove(page.css("iframe"))
    _raise_superscripts(page)
    mark = decimal_mark(page.text(separator=" "), locale)
    for node in page.css("s, del, strike"):  # an old price must not pass for today's
        node.insert_before("~~")
        node.insert_after("~~")
    outer = {table.mem_id for inner in page.css("table table") if (table := _table_around(inner))}

    def holds_data(node: LexborNode) -> bool:
        """A table with no header only lays out the page if it holds other tables, or is one row with headings in it."""
        if node.tag != "table" or _has_header(node):
            return node.tag == "table"
        return node.mem_id not in outer and not (len(_rows(node)) == 1 and node.css_first("h1, h2, h3"))

    def read_block(start: LexborNode | None, block: str) -> None:
        words = with_cents(block, mark)
        if start and start.mem_id in tabs:
            outline.heading(_LOWEST - 1, tabs[start.mem_id])
        if start and start.tag in _HEADINGS:
            outline.heading(_HEADINGS[start.tag], words)
        elif start and holds_data(start):
            _read_table(start, outline, embed, mark)
        elif start and _acts_as_heading(start, block):
            outline.heading(_LOWEST, words)
        else:
            if embed and start and start.tag == "embed":
                embed(start.attributes.get("src") or "")
            outline.block(words)

    blocks = ((start, text) for start, text in _blocks(page.root, holds_data, keep_tabs) if start or text)
    for tabbed, run in groupby(blocks, _is_tabbed):
        found = list(run)
        lines = (Cell(with_cents(text, mark), bool(start and _is_bold(start, text))) for start, text in found)
        if not (tabbed and read_tabbed(list(lines), outline)):
            for start, text in found:
                read_block(start, _tidied(text))


def _is_tabbed(block: tuple[LexborNode | None, str]) -> bool:
    start, text = block
    return start is not None and start.tag == "p" and has_columns(text)


def _check_depth(text: str) -> None:
    """The parser looks through all the open elements at each tag, so its time grows with the square of the depth."""
    stack: list[str] = []
    open_now: Counter[str] = Counter()
    for closes, name in _TAG.findall(text):
        if _NEVER_NESTED.fullmatch(name := name.lower()):
            while name in ("td", "li") and stack and stack[-1] in ("font", "span", "b", "i"):
                open_now[stack.pop()] -= 1
        elif not closes:
            stack.append(name)
            open_now[name] += 1
            if len(stack) > _MAX_DEPTH:
                raise OwnerError(
                    Text("has tags nested more than {limit} deep; close them, or save it as text", limit=_MAX_DEPTH)
                )
        elif open_now[name] and (name in _BLOCKS or stack[-1] not in _BLOCKS):
            while (last := stack.pop()) != name:
                open_now[last] -= 1
            open_now[name] -= 1


def _open_panels(page: LexborHTMLParser, outline: Outline) -> dict[int, str]:
    """Keep what a click would show, and remove the rest of what is hidden. Gives the name of each tab's panel."""
    controls = {
        target.lstrip("#"): node
        for attribute in ("href", *_CONTROLS)
        for node in page.css('[href^="#"][role="tab"]' if attribute == "href" else f"[{attribute}]")
        for target in (node.attributes.get(attribute) or "").split()
    }
    panels = {node.mem_id for node in page.css(_PANEL)}
    hidden = [
        node
        for node in page.css("body [hidden]")
        if node.id not in controls and node.mem_id not in panels and not _follows_question(node)
    ]
    if any(node.text().strip() for node in hidden):
        outline.warn(texts.HIDDEN_TEXT)
    tabs = {
        panel.mem_id: controls[panel.id].text()
        for panel in page.css('[role="tabpanel"]')
        if panel.id and panel.id in controls
    }
    for node in page.css(", ".join(f"{tag} button" for tag in _HEADINGS)):
        node.unwrap()
    buttons = [node for node in page.css("button") if not _opens_answer(node)]
    _remove([*hidden, *buttons, *page.css('[role="tab"]' if tabs else "nav")])
    return tabs


def _opens_answer(button: LexborNode) -> bool:
    opens = any(name in button.attributes for name in ("aria-expanded", *_CONTROLS))
    return opens or button.text().rstrip(" \n+").endswith("?")


def _follows_question(node: LexborNode) -> bool:
    before = node.prev
    while before and not before.is_element_node:
        before = before.prev
    if not before or node.tag in ("li", "tr"):
        return False
    return before.tag in ("button", "dt") or before.text().rstrip(" \n+").endswith("?")


def _raise_superscripts(page: LexborHTMLParser) -> None:
    for node in page.css('sup, [style*="vertical-align"][style*="super"]'):
        is_link = node.css_first("a") or (node.parent and node.parent.tag == "a" and not node.prev)  # to a footnote
        for part in [part for part in node.traverse(include_text=True) if part.is_text_node]:
            text = part.text_content or ""
            part.replace_with(f"[{text}]" if is_link and text.isdigit() else raised(text))


def _remove(nodes: list[LexborNode]) -> None:
    for node in nodes:
        node.decompose(recursive=False)


def _blocks(
    root: LexborNode | None, skip: Callable[[LexborNode], bool], keep_tabs: bool = False
) -> Iterator[tuple[LexborNode | None, str]]:
    """The text between one edge of a block and the next, and the element that opens there."""
    spaces = r"[^\S\t]+" if keep_tabs else r"\s+"
    start = None
    text: list[str] = []
    # None marks the end of a block. Unclosed tags can nest deeper than Python may recurse.
    pending = [None, root]
    while pending:
        node = pending.pop()
        if node is None or node.tag in _BLOCKS:
            yield start, block if has_columns(block := "".join(text)) else _tidied(block)
            start, text = node, []
            pending += [None] if node else []
        else:
            text.append(_LINE_STARTS.get(node.tag or "") or re.sub(spaces, " ", node.text_content or ""))
        if node and not skip(node):
            pending += reversed(list(node.iter(include_text=True)))


def _tidied(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def _acts_as_heading(node: LexborNode, text: str) -> bool:
    """A question, or a line that was made a heading by pressing Bold."""
    if not text or len(text) > _LABEL_CHARS or text[-1] in ".!" or "\n" in text or kind_of(text) is CellKind.PRICE:
        return False
    return node.tag == "button" or (node.tag == "p" and (text[-1] == "?" or _is_bold(node, text)))


def _is_bold(node: LexborNode, text: str) -> bool:
    if len(text) > _LABEL_CHARS:
        return False
    return "".join("".join(part.text() for part in node.css("b, strong")).split()) == "".join(text.split())


def _table_around(node: LexborNode) -> LexborNode | None:
    parent = node.parent
    while parent and parent.tag != "table":
        parent = parent.parent
    return parent


def _rows(table: LexborNode) -> list[list[LexborNode]]:
    rows = (row for section in table.iter() for row in section.iter() if row.tag == "tr")
    return [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in rows]


def _has_header(table: LexborNode) -> bool:
    return any({cell.tag for cell in row[1:]} == {"th"} for row in _rows(table)[:1])


def _read_table(table: LexborNode, outline: Outline, embed: Callable[[str], None] | None, mark: str) -> None:
    caption = next((node for node in table.iter() if node.tag == "caption"), None)
    cells = (
        ((_cell(cell, mark), _span(cell, "colspan"), _span(cell, "rowspan")) for cell in row) for row in _rows(table)
    )
    read_table(spread(cells), outline, with_cents(_text(caption), mark))
    for node in table.css("embed"):
        if embed:
            embed(node.attributes.get("src") or "")


def _cell(node: LexborNode, mark: str) -> Cell:
    text = _text(node)
    return Cell(with_cents(text, mark), strong=node.tag == "th" or _is_bold(node, text))


def _span(cell: LexborNode, attribute: str) -> int:
    digits = re.match(r"\s*([1-9]\d{0,5})", cell.attributes.get(attribute) or "")
    return min(int(digits[1]), _MAX_SPAN) if digits else 1


def _text(node: LexborNode | None) -> str:
    return "\n".join(text for _, text in _blocks(node, skip=lambda _: False) if text)
