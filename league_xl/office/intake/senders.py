"""What can be guessed about who sent a mail. It decides whether a round waits for it, never whose a sheet is."""

from collections.abc import Sequence
from datetime import date, timedelta

from league_xl.core.typed_words import slug
from league_xl.mail.letter import Letter
from league_xl.office.storage.league import League

BEFORE_ANY_LEAGUE = date(2026, 12, 1)
"""Version 0.1.0 kept no date. Its leagues all started after this."""


def first_day(league: League) -> date:
    """No mail from before it is about this league. It has a day to spare, for time zones."""
    if league.started is None or league.started > date.today():
        return BEFORE_ANY_LEAGUE
    return league.started - timedelta(days=1)


def is_older_than(league: League, letter: Letter) -> bool:
    return letter.arrived is not None and letter.arrived.date() < first_day(league)


def coaches_by_address(league: League) -> dict[str, int]:
    """A coach of several teams has his first."""
    members = [member for member in league.members.values() if not (member.team.left or member.team.by_computer)]
    return {member.email.lower(): member.team.id for member in reversed(members) if member.email}


def may_be_a_coachs(letters: Sequence[Letter], file: str, league: League) -> bool:
    """A coach may write from any address, so a mail that names the league or a team is taken for his too."""
    coaches = coaches_by_address(league)
    if not coaches or any(not letter.sender or letter.sender in coaches for letter in letters):
        return True
    words = slug(" ".join([file, *(letter.subject for letter in letters)]))
    ours = (slug(name) for name in (*league.names, *league.seats))
    return any(name and f"-{name}-" in f"-{words}-" for name in ours)


def is_forwarded(letters: Sequence[Letter], coach: str) -> bool:
    """By somebody else. A coach who forwards a mail of his own is sending its sheet anew."""
    if not letters:
        return False
    outermost = letters[0]
    if coach and (outermost.resent_by or outermost.sender) == coach.lower():
        return False
    if len(letters) > 1:
        return outermost.sender != letters[-1].sender
    return outermost.is_forward
