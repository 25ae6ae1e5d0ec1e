"""What doctor says of the WhatsApp account: the number, where its messages go, and our templates."""

from collections.abc import Iterator
from typing import Literal

from balcao.channels.base import SendError
from balcao.channels.whatsapp.account import open_account
from balcao.channels.whatsapp.templates import provider_of
from balcao.delivery.templates import Standing
from balcao.office import whatsapp_account
from balcao.settings import Settings
from balcao.workspace.diary.diary import Diary
from balcao_messages import Text

AccountCheck = tuple[Literal["ok", "warning", "failed"], str]


async def check_account(settings: Settings, diary: Diary | None) -> list[AccountCheck]:
    try:
        async with open_account(settings) as account:
            standing = await whatsapp_account.ask(account, settings, 0)
    except SendError as error:
        return [("failed", str(error))]
    elsewhere = whatsapp_account.delivered_elsewhere(standing, settings)
    lacking = None if settings.reopen_template else whatsapp_account.lacking(standing)
    doubts = filter(None, [*standing.profile.cautions, elsewhere, lacking])
    return [*(("warning", doubt) for doubt in doubts), *_of_templates(standing), *_of_diary(settings, diary)]


def _of_diary(settings: Settings, diary: Diary | None) -> Iterator[AccountCheck]:
    if diary and diary.template and provider_of(diary.template) != settings.whatsapp_provider:
        wrong = Text("The diary's template, {template}, is not this provider's. Remove it to use the bot's own")
        yield "failed", Text(wrong, template=diary.template)


def _of_templates(standing: Standing) -> Iterator[AccountCheck]:
    for purpose, title in whatsapp_account.TITLES.items():
        if not (review := standing.templates.get(purpose)):
            continue
        if review.state == "approved":
            yield "ok", Text("The template “{title}” is approved", title=title)
        elif review.state == "pending":
            yield "warning", Text("The template “{title}” is waiting for WhatsApp's approval", title=title)
        elif refusal := whatsapp_account.refusal_of(purpose, review):
            yield "warning", refusal
