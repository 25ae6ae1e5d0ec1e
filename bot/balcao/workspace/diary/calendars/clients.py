"""Opens each calendar when it is first used, so that a bot with none imports neither client."""

from balcao.settings import Settings
from balcao.workspace.diary.calendars.base import Calendar, CalendarError, CalendarSource
from balcao_messages import Text


class Calendars:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: dict[CalendarSource, Calendar] = {}

    def of(self, source: CalendarSource) -> Calendar:
        if source not in self._open:
            self._open[source] = self._connect(source)
        return self._open[source]

    async def close(self) -> None:
        for calendar in self._open.values():
            await calendar.close()

    def _connect(self, source: CalendarSource) -> Calendar:
        if source.kind == "google":
            from balcao.workspace.diary.calendars.google import GoogleCalendar

            return GoogleCalendar(source, self._settings)
        try:
            from balcao.workspace.diary.calendars.caldav import CalDavCalendar
        except ModuleNotFoundError:
            raise CalendarError(Text("CalDAV needs an extra; run pip install '.[calendars]', and restart")) from None
        return CalDavCalendar(source, self._settings)
