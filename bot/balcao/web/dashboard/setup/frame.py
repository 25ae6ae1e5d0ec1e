"""What every step of the set-up shares: its place among the others, and the ways forward and back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from aiohttp import web

from balcao.office import setup
from balcao.web.dashboard.setup import steps
from balcao.web.dashboard.visit import ROOT, Visit
from balcao_messages import Text

START = f"{ROOT}/setup"


@dataclass(frozen=True, slots=True)
class SetupStep:
    key: str
    """Its path under /admin/setup, and the name of its template."""
    order: int
    title: Text
    applies: Callable[[Visit], bool] = lambda visit: True

    @property
    def path(self) -> str:
        return f"{START}/{self.key}"


@cache
def step_modules() -> list[ModuleType]:
    found = (import_module(f"{steps.__name__}.{one.name}") for one in iter_modules(steps.__path__))
    return sorted(found, key=lambda module: module.STEP.order)


def steps_of(visit: Visit) -> list[SetupStep]:
    return [module.STEP for module in step_modules() if module.STEP.applies(visit)]


async def show(visit: Visit, step: SetupStep, /, **values: object) -> web.Response:
    listed = steps_of(visit)
    earlier = [one for one in listed if one.order < step.order]
    return await visit.render(
        f"setup/{step.key}.html",
        status=200,
        this_step=step,
        steps=listed,
        step_number=len(earlier) + 1,
        previous_path=earlier[-1].path if earlier else START,
        next_path=_after(visit, step),
        progress=await visit.db.read(setup.progress),
        **values,
    )


async def finish(visit: Visit, step: SetupStep, notice: str = "", state: setup.StepState = "done") -> web.Response:
    await setup.mark(visit.parts, visit.actor, step.key, state)
    return visit.go(_after(visit, step), notice)


def _after(visit: Visit, step: SetupStep) -> str:
    return next((one.path for one in steps_of(visit) if one.order > step.order), ROOT)
