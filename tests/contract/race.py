"""A game unlike football: no matches, no money, no computer coach, a sheet for the game master, and no end."""

from dataclasses import dataclass

from league_xl import toolkit as xl

NUMBER = xl.Column("Number", xl.Kind.WHOLE, "A stake, or the game master's multiplier.")
CARD = xl.Table("Card", (NUMBER,))


@dataclass(frozen=True)
class Heat:
    stakes: dict[int, int]
    points: dict[int, int]


class Race(xl.Game):
    """A heat takes two rounds: the teams stake, and then the game master multiplies. A view is whether to play."""

    key = "race"
    title = "Race"
    tables = (CARD,)
    state_type = Heat
    orders_type = int
    event_type = int

    def open(self, context, past, dice):
        return xl.Opening(Heat({}, dict.fromkeys(context.teams, 0)))

    def stage(self, state, context):
        return xl.Stage(1, xl.msg("Heat"), under_way=True, over=False)

    def views(self, state, context):
        if state.stakes:
            return dict.fromkeys(context.teams, False) | {xl.GAME_MASTER: True}
        return dict.fromkeys(context.teams, True)

    def duty(self, view):
        return xl.Duty(xl.msg("Number"), (CARD,), owed=True) if view else xl.Duty(xl.msg("Wait"))

    def lay_out(self, view, sheet, form):
        if view:
            page = form.page("Card", "Card", (20, 20))
            page.put(2, 0, xl._("Number"), xl.Style.HEADER)
            form.input(page, 3, 0, NUMBER, [None], 9)

    def check(self, view, sheet):
        return xl.Checked(sum(row.whole(NUMBER) for row in sheet[CARD].rows))

    def resolve(self, state, orders, missed, context, dice):
        if not state.stakes:
            return xl.Outcome(Heat(dict(orders), state.points))
        return xl.Outcome(Heat({}, {team: stake * orders[xl.GAME_MASTER] for team, stake in state.stakes.items()}))

    def publish(self, state, events, context):
        rows = [(context.teams[team].name, points) for team, points in state.points.items()]
        table = xl.Listing("Standings", "", [*xl.text("Team"), *xl.figures("Points")], rows)
        return xl.Publication([], table, table)
