"""A form over one entry. Only what she has changed is written, so the rest stays as the file has it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from balcao.common.yamlfile import Value
from balcao.errors import FieldError, OwnerError
from balcao.office.entries import Entry, version_of_entry
from balcao.web.dashboard.forms.fields import Field, Typed
from balcao.web.dashboard.visit import Visit


@dataclass(frozen=True, slots=True)
class Form:
    fields: Sequence[Field[Any]]
    more: Sequence[Field[Any]] = ()
    """Those that few need, which are folded away."""

    async def show(self, visit: Visit, template: str, entry: Entry, **values: object) -> web.Response:
        return await visit.render(
            template, status=200, form=self, entry=entry, sent=visit.form, version=version_of_entry(entry), **values
        )

    def changes(self, typed: Typed, entry: Entry) -> dict[str, Value]:
        changes, mistakes = {}, {}
        for field in (*self.fields, *self.more):
            try:
                field.check(state := field.typed(typed))
                if state != field.filed(entry):
                    changes[field.key] = field.value(state, entry)
            except OwnerError as error:
                mistakes[field.key] = str(error)
        if mistakes:
            raise FieldError.of(mistakes)
        return changes

    @contextmanager
    def advising(self) -> Iterator[None]:
        """Put what an order refuses beside the nearest field, in that field's words if it has any."""
        try:
            yield
        except FieldError as error:
            mistakes = {}
            for name, message in error.fields.items():
                field = next((one for one in (*self.fields, *self.more) if f"{name}.".startswith(f"{one.key}.")), None)
                mistakes[field.key if field else name] = (field and field.advice) or message
            raise FieldError.of(mistakes) from None
