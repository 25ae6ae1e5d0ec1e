"""An action that uses every feature of the SDK, and passes strict mypy.

It needs a prompt `greeting` with `{{ customer }}`, a knowledge base that gives the price of a cleaning,
and SECRET_API_KEY. With `secure_url` it also needs SECRET_CLIENT_PEM and SECRET_CA_PEM. It asks the model,
in this order, for: a greeting, a `Mood` as JSON, an answer from the knowledge base, and a team.
"""

# Ruff cannot know that the bot sets `ctx`.
# ruff: noqa: F821

from datetime import timedelta

from pydantic import BaseModel

from actions_sdk import action
from actions_sdk.core.types.action_context import ActionContext
from actions_sdk.core.types.responses import RedirectToSkill, ResponseStatus, ResponseToAgent, ResponseToUser
from actions_sdk.features.conversational.memory import MemoryCategories, MemoryManager
from actions_sdk.features.conversational.send_message import ActionMessageSender
from actions_sdk.features.conversational.skill_selector import SkillSelector
from actions_sdk.features.conversational.state import StateManager
from actions_sdk.features.files import FileManager
from actions_sdk.features.http import HttpClient
from actions_sdk.features.http.certificate_client import CertificateClient
from actions_sdk.features.knowledge import KnowledgeClient, RetrieveStatus
from actions_sdk.features.llm import LLMClient
from actions_sdk.features.prompts.manager import PromptManager
from actions_sdk.features.records import RecordStore
from actions_sdk.features.tracing import ActionSpan
from actions_sdk.features.utils.formatters import format_response_message

ctx: ActionContext


class Mood(BaseModel):
    happy: bool


@action(timeout=60)
def every_feature(url: str, secure_url: str | None = None, hand_over: bool = False) -> ResponseToAgent | ResponseToUser:
    """Try every feature, and report what each gave.

    Args:
        url: An address to fetch.
        secure_url: An address that asks for a client certificate.
        hand_over: Whether to pass the conversation to the team that fits best.
    """
    span, sender, state = ActionSpan(ctx), ActionMessageSender(ctx), StateManager(ctx)
    sender.send_status_message("Trying everything…")
    state.update("tour.runs", state.get("tour.runs", int, default=0) + 1)

    with span.child("web") as web:
        page = HttpClient(ctx).get(url, headers={"X-Api-Key": ctx.secrets["API_KEY"]}, timeout=5)
        web.event("fetched", {"status": page.status_code})
        if page.is_error:
            return ResponseToAgent(status=ResponseStatus.ERROR, instruction=f"It answered {page.status_code}.")
        if secure_url:
            CertificateClient(ctx, ctx.secrets["CLIENT_PEM"], ca_content=ctx.secrets["CA_PEM"]).get(secure_url)

    model = LLMClient(ctx)
    greeting = model.complete(PromptManager(ctx).get("greeting", customer=ctx.sender.name))
    mood = model.extract("Is the customer happy?", Mood)
    MemoryManager(ctx).update([MemoryCategories.USER_INFO, "mood"], mood)
    price = KnowledgeClient(ctx).query("price of a cleaning")

    visits = RecordStore(ctx, "visits")
    first_visit = visits.create(ctx.sender.id, {"at": ctx.now()}, contact_id=ctx.sender.contact_id)

    files = FileManager(ctx)
    file_id = files.upload_file(file_bytes=page.content, filename="page.txt")
    sender.send_file(file_id, caption="The page")
    sender.schedule("How was it?", at=timedelta(days=1))
    cancelled = sender.cancel(sender.schedule("Never sent.", at=ctx.now() + timedelta(hours=1)))

    selector = SkillSelector(ctx)
    team = selector.select_best_skill()
    report = {
        "runs": state.get("tour.runs"),
        "first visit": first_visit,
        "happy": MemoryManager(ctx).get([MemoryCategories.USER_INFO, "mood", "happy"]),
        "price": price.answer if price.status is RetrieveStatus.OK else None,
        "file": files.download_file(file_id).name,
        "cancelled": cancelled,
        "team": team.name if team else None,
        "open": selector.get_external_skill_availability(team).available if team else None,
    }
    return ResponseToUser(
        instruction="The tour is over.",
        message=format_response_message(greeting, report, ctx.now()),
        functions=[RedirectToSkill(team.name, "The tour asked for it.")] if team and hand_over else [],
        state_updates=state.get_full_state(),
    )
