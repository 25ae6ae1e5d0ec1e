"""What the page of either channel shows: whether it works, its admins, and the link that makes one more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from balcao.office import invitations
from balcao.store import outages
from balcao.store.database import Tx
from balcao.trust import ListedPerson
from balcao.web.dashboard.logins import sign
from balcao.web.dashboard.visit import Visit


@dataclass(frozen=True, slots=True)
class Invitation:
    admins: Sequence[ListedPerson]
    link: str | None

    @staticmethod
    def name_of(admin: ListedPerson) -> str:
        return (admin.contact.name if admin.contact else "") or admin.chat.chat.removeprefix("whatsapp:")

    @property
    def qr_code(self) -> Markup:
        import segno

        code = segno.make_qr(self.link or "")
        return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def _admins_on(tx: Tx, visit: Visit, channel: str) -> list[ListedPerson]:
    return [one for one in visit.parts.trust.admins(tx) if one.chat.channel == channel]


async def invitation_to(visit: Visit, channel: str, link_with: Callable[[str], str]) -> Invitation:
    """Open while the channel has as many admins as `?admins=` says, by default none. So using it closes it."""
    admins = await visit.db.read(_admins_on, visit, channel)
    if len(admins) != (visit.query_number("admins") or 0):
        return Invitation(admins, None)
    seed = sign(visit.cookie("login"), f"invitation {len(admins)}")
    return Invitation(
        admins, link_with(await visit.db.write(invitations.invite, visit.parts, visit.actor, channel, seed))
    )


async def trouble_of(visit: Visit, name: str) -> str | None:
    if not (channel := visit.parts.channels.get(name)):
        return None
    outage = (await visit.db.read(outages.current)).get(name)
    return outage.reason if outage else channel.trouble
