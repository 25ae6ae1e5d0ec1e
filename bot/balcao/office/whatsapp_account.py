"""Submits our templates to the owner's WhatsApp account, and notes how the account and each template stand."""

import re
from dataclasses import replace

from balcao.channels.base import SendError
from balcao.channels.whatsapp.account import Account, Review, open_account
from balcao.channels.whatsapp.wordings import Purpose, wordings
from balcao.common.roles import Role
from balcao.delivery import templates
from balcao.delivery.templates import Standing
from balcao.errors import OwnerError
from balcao.office.actor import Actor
from balcao.office.office import Office
from balcao.settings import Settings
from balcao.store import audit
from balcao_messages import Text, join

TITLES: dict[Purpose, Text] = {
    "reopen": Text("Inviting an answer"),
    "handoff": Text("Calling your staff"),
    "reminder": Text("Reminder of a booking"),
}


async def look(office: Office) -> Standing:
    """Ask the provider now. From then on, what it has approved is used."""
    settings = _connected(office)
    try:
        async with open_account(settings) as account:
            standing = await ask(account, settings, office.clock())
    except SendError as error:
        raise OwnerError(str(error)) from None
    return await office.db.write(templates.keep, standing)


async def submit_templates(office: Office, actor: Actor) -> None:
    """Those that the account lacks. The provider's list is the record, so a repeat makes none twice."""
    actor.require(Role.ADMIN)
    async with open_account(_connected(office)) as account:
        trouble = await submit_missing(office, actor, account, office.settings)
    await look(office)
    if trouble:
        raise OwnerError(trouble)


async def submit_missing(office: Office, actor: Actor, account: Account, settings: Settings) -> str | None:
    """Gives what went wrong. One that is refused does not hold up the others."""
    if account.no_templates:
        return account.no_templates
    try:
        there = await account.templates()
    except SendError as error:
        return Text("The templates could not be submitted: {reason}", reason=error)
    troubles = []
    for purpose, wording in wordings(settings.balcao_language).items():
        if (begun := there.get(wording.name)) and begun.state != "unsubmitted":
            continue
        try:
            await account.submit(wording, begun)
        except SendError as error:
            troubles.append(Text("“{title}” was not submitted: {reason}", title=TITLES[purpose], reason=error))
        else:
            await office.db.write(audit.record, actor.name, Text("submit template"), wording.name)
    return join("\n", troubles) if troubles else None


async def ask(account: Account, settings: Settings, now: float) -> Standing:
    """Changes nothing. Raises `SendError`."""
    profile = await account.profile()
    standing = Standing(templates.account_of(settings), now, profile, no_templates=account.no_templates)
    try:
        there = {} if account.no_templates else await account.templates()
    except SendError as error:
        return replace(standing, unread=Text("The templates could not be listed: {reason}", reason=error))
    ours = wordings(settings.balcao_language).items()
    return replace(standing, templates={purpose: there[one.name] for purpose, one in ours if one.name in there})


def webhook_url(settings: Settings) -> str:
    return f"{settings.public_url or ''}/webhooks/{settings.whatsapp_provider}"


def delivered_elsewhere(standing: Standing, settings: Settings) -> Text | None:
    theirs, ours = standing.profile.webhook, webhook_url(settings)
    if not (theirs and settings.public_url) or re.split("[?#]", theirs)[0] == ours:
        return None
    return Text("When last checked, messages were being delivered to {theirs}, not {ours}.", theirs=theirs, ours=ours)


def lacking(standing: Standing) -> Text | None:
    """What to tell the owner of an account to which none of ours has been submitted."""
    if standing.templates or standing.no_templates or standing.unread:
        return None
    return Text(
        "This WhatsApp account has none of the bot's templates in its language, so it cannot use them to write to "
        "someone after 24 hours of silence. Submit them on the dashboard's Channels page."
    )


def refusal_of(purpose: Purpose, review: Review) -> Text | None:
    """What to tell the owner of a template that WhatsApp will not send."""
    if review.state not in ("rejected", "paused"):
        return None
    return Text(
        "WhatsApp does not allow the template “{title}” ({reason}). Appeal in your provider's console.",
        title=TITLES[purpose],
        reason=review.reason or (Text("paused") if review.state == "paused" else Text("rejected")),
    )


def _connected(office: Office) -> Settings:
    if not office.settings.whatsapp_provider:
        raise OwnerError(Text("WhatsApp is not connected."))
    return office.settings
