"""Plain sentences about skills, shared by chat, the command line and the dashboard."""

from balcao.workspace.marketplace.market import Available, Change
from balcao.workspace.marketplace.packages import needs_review
from balcao.workspace.skills.skill import Skill
from balcao_messages import Language, Text, join

ALLOWED = Text("{name} may now reach {url}")
REVOKED = Text("{name} no longer has the grant for {url}")
REMOVED = Text("Removed {name}.")
NO_MATCH = Text("Nothing in the catalogs matches.")
NOTHING_TO_UPDATE = Text("Nothing here came from a catalog.")
_HELD = Text("It is switched off, because it asks for a secret or a private address. If you trust it, enable it.")
_KINDS = {"tool": Text("tool, from the command line only"), "channel": Text("channel, from the command line only")}


def state(skill: Skill) -> Text:
    switch = Text("on") if skill.enabled else Text("off")
    if not skill.unavailable:
        return switch
    reason = Text("unavailable: {reason}", reason=skill.unavailable)
    return reason if skill.enabled else join(", ", [switch, reason])


def asks(skill: Skill) -> Text:
    """What an admin should know before trusting it, a line each."""
    urls = " ".join(skill.urls + skill.waiting_urls)
    reach = Text("It may reach: {urls}", urls=urls) if urls else Text("It asks for no web address.")
    lines = [Text("Access: {role}", role=skill.access.label), reach]
    if skill.secrets:
        lines.append(Text("It sends these secrets there: {names}", names=", ".join(skill.secrets)))
    if skill.always:
        lines.append(Text("Its text is in every prompt."))
    return join("\n", lines)


def caution(skill: Skill) -> Text | None:
    """What an admin should know before switching it on."""
    if skill.enabled or not needs_review(skill, None):
        return None
    return Text("It asks for a secret or a private address, so switch it on only if you trust it.")


def switched(skill: Skill) -> Text:
    return Text("{name} is now {state}.", name=skill.name, state=state(skill))


def outcome(change: Change) -> Text:
    if change.outcome == "unchanged":
        return Text("{name} is up to date.", name=change.name)
    return Text(
        Text("Installed {name}.") if change.outcome == "installed" else Text("Updated {name}."), name=change.name
    )


def changed(change: Change) -> Text:
    if change.outcome == "unchanged":
        return outcome(change)
    lines: list[object] = [outcome(change)]
    if skill := change.skill:
        lines += [asks(skill), *change.warnings]
        if change.held:
            lines.append(_HELD)
        elif skill.unavailable or not skill.enabled:
            lines.append(switched(skill))
    if change.kind == "channel":
        lines.append(Text("Add its channel to BALCAO_CHANNELS and restart."))
    return join("\n", lines)


def notes(offer: Available, language: Language) -> str:
    """What to say in brackets after an offer's name, if anything."""
    said = [_KINDS[offer.kind]] if offer.kind in _KINDS else []
    if offer.installed:
        said.append(Text("update available") if offer.outdated else Text("installed"))
    if offer.name_taken:
        said.append(Text("another of yours has this name"))
    return f" ({'; '.join(text(language) for text in said)})" if said else ""
