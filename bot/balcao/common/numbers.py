"""Numbers as people type them, where `100.000` is a hundred thousand to some and a hundred to others."""

import re

from balcao_messages import Text

THOUSANDS = re.compile(r"[1-9]\d*(?:[.,'’\s]\d{3})+(?!\d)")


def plain_number(value: object, *, small: bool = False) -> object:
    """Refuse text with a thousands separator or a decimal comma. A `small` number is never in the thousands."""
    if not isinstance(value, str) or len(value) > 40:
        return value
    if not small and (grouped := THOUSANDS.match(value, int(value.startswith("+")))):
        meant = re.sub(r"\D", "", grouped[0]) + value[grouped.end() :].replace(",", ".")
        raise ValueError(
            Text(
                '"{typed}" seems to have a thousands separator; if you mean {meant}, write that',
                typed=value,
                meant=meant,
            )
        )
    if re.fullmatch(r"\d*,\d+", value):
        raise ValueError(
            Text('"{typed}" has a decimal comma; write {meant}', typed=value, meant=value.replace(",", "."))
        )
    return value
