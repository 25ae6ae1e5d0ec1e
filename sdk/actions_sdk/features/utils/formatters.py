"""Text for responses."""

from collections.abc import Mapping
from datetime import UTC, datetime


def format_response_message(
    message: str, context: Mapping[str, object] | str | None = None, timestamp: datetime | None = None
) -> str:
    """The message after its timestamp, by default the present in UTC, with its context on the lines below."""
    lines = [f"[{timestamp or datetime.now(UTC):%Y-%m-%d %H:%M:%S %Z}".rstrip() + f"] {message}"]
    if isinstance(context, Mapping):
        lines.extend(f"{key}: {value}" for key, value in context.items())
    elif context:
        lines.append(context)
    return "\n".join(lines)
