"""What `start`, and `check` before it, say of the season's length."""

from league_xl.cli.printing import screen
from league_xl.core.i18n import _, listed, nmsg
from league_xl.core.written_dates import written_day
from league_xl.office.review.season_end import SeasonEnd


def show(end: SeasonEnd | None, *, started: bool) -> None:
    if end is None:
        return
    rounds = end.length.rounds
    if end.length.is_certain:
        length = nmsg("The season has {n} round to play.", "The season has {n} rounds to play.", rounds)
    else:
        length = nmsg("The season will take about {n} round.", "The season will take about {n} rounds.", rounds)
    screen.say(length, _("It should end around {day}, {pace}.").format(day=written_day(end.day), pace=end.pace))
    if not end.ways_to_shorten:
        return
    if started:
        text = _("That is over a year. What shortens a season: {ways}. Some count only from the next season.")
    else:
        text = _("That is over a year. What shortens a season: {ways}. Choose before you start.")
    screen.say(text.format(ways=listed(end.ways_to_shorten)), style="yellow")
