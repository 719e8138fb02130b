from league_xl.core import rulings
from league_xl.core.orders.tables import Row, Tab
from league_xl.office.corrections.applied_rulings import AppliedRulings
from league_xl.office.corrections.rulings_tab import RulingReader
from league_xl.office.storage.league import League, Member


def ruled(game, state, context, team, verb, subject=None, value=None, round=None):
    """The state after a ruling that is read as the office's rows are."""
    members = {seat: Member(seated) for seat, seated in context.teams.items()}
    league = League(game.key, ("L",), "en", "", members, {})
    values = (round, context.teams[team].name, verb, subject, value, "A reason")
    row = Row(dict(zip(rulings.TABLE.columns, values, strict=True)))
    problems = []
    reader = RulingReader(game, league, Tab(), problems)
    ruling = reader.completed(reader.worded(row), row)
    assert list(map(str, problems)) == []
    applied = AppliedRulings(game, state, context)
    applied.apply(ruling)
    return applied.state
