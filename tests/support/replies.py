"""Football coaches' replies, as loose files or as mails that came some minutes after 20:00 UTC on 10 January 2020."""

import io
from datetime import UTC, datetime, timedelta

from tests.support.books import editing
from tests.support.mail import letter

EVENING = datetime(2020, 1, 10, 20, tzinfo=UTC)


def saved(league, team, motivation=None):
    with editing(league.issued(team), stream := io.BytesIO()) as sheet:
        if motivation is not None:
            sheet.points("Motivation", FW=motivation)
    return stream.getvalue()


def mail(league, name, data, minutes):
    sent = letter("c0@example.org", [(f"{name}.xlsx", data)], arrived=EVENING + timedelta(minutes=minutes))
    (league.inbox / f"{name}.eml").write_bytes(sent.as_bytes())


def answer(league, *teams):
    for team in teams:
        (league.inbox / f"{team}.xlsx").write_bytes(saved(league, team))
