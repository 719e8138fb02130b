"""The two championships and the round's business, short enough for a phone."""

from collections.abc import Sequence

from league_xl.core.gazette.news import LeagueTable, Place
from league_xl.core.i18n import _, labelled, listed
from league_xl.core.layout.page import Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.round import Context
from league_xl.games.f1.model import RATED, Element
from league_xl.games.f1.rules import Rules, rules_from
from league_xl.games.f1.season.standings import constructors, drivers
from league_xl.games.f1.state import Event, Purchase, State, Terms

_DRIVERS_LISTED = 10


def tables(state: State, before: State | None, rules: Rules) -> list[LeagueTable]:
    ranks_before = {}
    if before and before.races:
        ranks_before = {standing.team: rank for rank, standing in enumerate(constructors(before, rules), 1)}
    places = [
        Place(
            standing.team, len(state.races), standing.points, str(standing.places[1]), ranks_before.get(standing.team)
        )
        for standing in constructors(state, rules)
    ]
    return [LeagueTable(_("Constructors"), (_("Wins")[0], _("Races won")), places, counts_races=True)] if places else []


def leading_drivers(state: State, context: Context) -> Listing:
    leaders = drivers(state, rules_from(context.settings))[:_DRIVERS_LISTED]
    names = context.names
    return Listing(
        _("Drivers"),
        "",
        [*figures(_("Rank")), *text(_("Driver"), _("Team")), (_("Points"), Style.TOTAL)],
        [
            (rank, state.stables[leader.team].drivers[leader.car - 1], names[leader.team], leader.points)
            for rank, leader in enumerate(leaders, 1)
            if leader.points > 0
        ],
    )


def evolutions(state: State, before: State, context: Context) -> Listing:
    """What the teams' makers have added to their newest models in this round."""
    last_week = state.begun[-1].week if state.begun else 0
    rows = []
    for number, maker in state.makers.items():
        team = state.holder(number)
        if team is None or number not in before.makers:
            continue
        new, old = maker.models[-1], before.makers[number].models[-1]
        gains = [_gain(element, new.ratings[element] - old.ratings[element]) for element in RATED]
        if new.ratings.has_turbo != old.ratings.has_turbo:
            gains.append(_(Element.TO_TURBO if new.ratings.has_turbo else Element.FROM_TURBO))
        if not any(gains):
            continue
        model = f"{maker.name} {new.name}"
        if new.ready > last_week:
            model = _("{model}, week {week}").format(model=model, week=new.ready)
        rows.append((context.teams[team].name, labelled(model, listed(filter(None, gains)))))
    return Listing(_("From the workshops"), "", [*text(_("Team")), (_("Evolution"), Style.LONG_TEXT)], rows)


def _gain(element: Element, points: int) -> str:
    if not points:
        return ""
    unit = " km" if element is Element.LIFE else ""
    return f"{_(element).lower()} {points * element.step:+}{unit}"


def _model_name(purchase: Purchase) -> str:
    if purchase.terms is Terms.STOPGAP:
        return _(purchase.terms)
    return "{maker} {model}".format_map(purchase.what.values)


def purchases(events: Sequence[Event], context: Context) -> Listing:
    bought: dict[int, list[str]] = {}
    for event in events:
        if isinstance(event, Purchase):
            bought.setdefault(event.team, []).append(_model_name(event))
    names = context.names
    rows = [(names[team], listed(dict.fromkeys(models)), len(models)) for team, models in bought.items()]
    return Listing(_("Engines bought"), "", [*text(_("Team"), _("Model")), *figures(_("Engines"))], rows)
