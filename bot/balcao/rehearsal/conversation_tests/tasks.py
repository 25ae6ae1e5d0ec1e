"""The step that runs a task agent: how it is written, and how it is played."""

from collections.abc import Iterator

from actions_sdk.core.types.webhook import WebhookRequest
from balcao.common.yamlnode import Node
from balcao.errors import OwnerError
from balcao.rehearsal.conversation_tests.checks import difference
from balcao.rehearsal.conversation_tests.conversation import Failure, TaskStep
from balcao.rehearsal.conversation_tests.values import arguments_in, pattern_in, typed
from balcao.rehearsal.rehearsal import Rehearsal
from balcao.store import task_runs
from balcao.store.database import dump
from balcao.store.task_runs import Run
from balcao.workspace.actions.webhooks import delivery_id


def read_task(node: Node) -> TaskStep:
    if not isinstance(node.value, dict):
        return TaskStep(node.line, node.text())
    fields = node.fields("name", "with", "body", "headers", "result", required=["name"])
    if "with" in fields and "body" in fields:
        raise fields["with"].mistake("cannot stand with body, from which a webhook's arguments come; remove one")
    if "headers" in fields and "body" not in fields:
        raise fields["headers"].mistake("needs a body")
    headers = fields["headers"].entries() if "headers" in fields else {}
    return TaskStep(
        line=node.line,
        name=fields["name"].text(),
        given=fields["body"].value if "body" in fields else arguments_in(fields),
        is_webhook="body" in fields,
        headers={name: one.text() for name, one in headers.items()},
        result=pattern_in(fields["result"]) if "result" in fields else None,
    )


async def run_task(rehearsal: Rehearsal, task: TaskStep) -> Run:
    """Raises `OwnerError` if it is refused. A webhook needs no signature here, and a repeat counts once."""
    tasks = rehearsal.app.tasks
    spec = tasks.require(task.name)
    given = typed(task.given or {}, spec.parameters)
    if not task.is_webhook:
        run_id = await tasks.submit(task.name, given, "test")
    elif spec.webhook:
        request = WebhookRequest.of(task.given if isinstance(task.given, str) else given, task.headers)
        try:
            arguments, key = request.arguments(spec.parameters["properties"]), delivery_id(request, spec.webhook)
        except ValueError as error:
            raise OwnerError(str(error)) from None
        run_id = await tasks.submit(task.name, arguments, "webhook", key=key, request=request)
    else:
        raise OwnerError(f"{task.name} takes no webhook; give its arguments under with, or mark it with a Webhook")
    await rehearsal.settle()
    run = await rehearsal.app.parts.db.read(task_runs.get, run_id)
    assert run
    return run


def task_failures(task: TaskStep, run: Run) -> Iterator[Failure]:
    """An error is checked by its last line, since its traceback also quotes the task's source."""
    error, result = (run.error or "").strip(), run.result if isinstance(run.result, str) else dump(run.result)
    if run.state != "done" and task.result is None:
        yield Failure(task.line, f"{task.name} failed\n{error}\nIf that is meant, check its result.")
    elif task.result is not None and (found := difference(task.result, error.rpartition("\n")[2] or result)):
        yield Failure(task.line, f"the result of {task.name} {found}")
