"""The field for a week's opening hours."""

import pytest

from balcao.errors import OwnerError
from balcao.web.dashboard import hours_field
from balcao.web.dashboard.hours_field import HoursRow


def sent(*rows):
    form = {}
    for number, row in enumerate(rows):
        form |= {f"hours.{number}.{day}": "on" for day in row.days}
        form |= {f"hours.{number}.{key}": getattr(row, key) for key in ("opens", "leaves", "returns", "closes")}
    return form


@pytest.mark.parametrize(
    ("filed", "saved"),
    [
        (None, {}),
        (
            {"seg a sex": ["9h-12h", "13h-18h"], "qua": "fechado"},
            dict.fromkeys(["mon-tue", "thu-fri"], "09:00-12:00, 13:00-18:00"),
        ),
        ({"sat": "24h", "sun": "22:00-06:00"}, {"sat": "00:00-24:00", "sun": "22:00-06:00"}),
        ({"mon": "8h-9h, 10h-11h, 12h-13h"}, {"mon": "08:00-09:00, 10:00-11:00, 12:00-13:00"}),
        ({"mon": "8h-12h, 11h-14h, 14h-15h"}, {"mon": "08:00-15:00"}),
        ({"mon": "1h-3h, 22h-4h"}, {"mon": "01:00-03:00, 22:00-04:00"}),
    ],
)
def test_a_form_that_is_sent_as_it_was_shown_gives_the_same_hours(filed, saved):
    assert hours_field.read(sent(*hours_field.rows({}, "hours", filed)), "hours") == saved


def test_a_break_after_midnight_falls_in_the_next_day():
    form = sent(HoursRow(("sun",), "22:00", "02:00", "03:00", "06:00"))
    assert hours_field.read(form, "hours") == {"mon": "03:00-06:00", "sun": "22:00-02:00"}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ([HoursRow(("mon",), opens="09:00")], "a start and an end"),
        ([HoursRow(("mon",), "09:00", "12:00", "", "18:00")], "both of its times"),
        ([HoursRow(("mon",), "09:00", "08:00", "10:00", "18:00")], "within the day"),
        ([HoursRow(("mon",), "09:00", closes="09:00")], "same time"),
        ([HoursRow(("fri", "sat"), "09:00", closes="18:00"), HoursRow(("sat",), "09:00", closes="14:00")], "overlap"),
    ],
)
def test_hours_that_make_no_sense_are_refused_and_shown_as_they_were_typed(typed, reason):
    with pytest.raises(OwnerError, match=reason):
        hours_field.read(sent(*typed), "hours")
    assert list(filter(None, hours_field.rows(sent(*typed), "hours", {"tue": "24h"}))) == typed
