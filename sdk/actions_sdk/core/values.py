"""Between Python values and the JSON that is stored and sent."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python


def to_json(value: Any) -> Any:
    """Plain JSON data from models, dates, enums and the like. NaN and infinity become null."""
    return to_jsonable_python(value, by_alias=False, inf_nan_mode="null")


def from_json(value: Any, model_class: type[Any] | None) -> Any:
    if value is None or model_class is None:
        return value
    # As JSON, in which even a strict model takes text for a date or an enum.
    return TypeAdapter(model_class).validate_json(json.dumps(value), by_name=True)
