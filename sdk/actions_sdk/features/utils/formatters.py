"""Text for responses."""

from collections.abc import Mapping
from datetime import UTC, datetime


def format_response_message(
    message: str, context: Mapping[str, object] | str | None = None, timestamp: datetime | str | None = None
) -> str:
    """The message after its timestamp, by default the present in UTC, with its context on the lines below."""
    moment = timestamp or datetime.now(UTC)
    written = moment if isinstance(moment, str) else f"{moment:%Y-%m-%d %H:%M:%S %Z}".rstrip()
    lines = [f"[{written}] {message}"]
    if isinstance(context, Mapping):
        lines.extend(f"{key}: {value}" for key, value in context.items())
    elif context:
        lines.append(str(context))
    return "\n".join(lines)
