from league_xl.core import rulings
from league_xl.core.orders.tables import Row, Tab
from league_xl.office.corrections.applied_rulings import AppliedRulings
from league_xl.office.corrections.rulings_tab import RulingReader
from league_xl.office.storage.league import League, Member


def ruled(game, state, context, team, verb, subject=None, value=None, round=None):
    """The state after a ruling that is read as the office's rows are."""
    league = League(game.key, ("L",), "en", "", {n: Member(own) for n, own in context.teams.items()}, {})
    values = (round, context.teams[team].name, verb, subject, value, "A reason")
    row, problems = Row(dict(zip(rulings.TABLE.columns, values, strict=True))), []
    reader = RulingReader(game, league, Tab(), problems)
    ruling = reader.completed(reader.worded(row), row)
    assert list(map(str, problems)) == []
    applied_rulings = AppliedRulings(game, state, context)
    applied_rulings.apply(ruling)
    return applied_rulings.state
