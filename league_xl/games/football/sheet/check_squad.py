"""New squads: from a founding sheet, or from the office's Rosters tab."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle, islice

from league_xl.core.dice import Dice
from league_xl.core.i18n import Message, msg
from league_xl.core.invented_names import new_names
from league_xl.core.orders.tables import Row, Sheet
from league_xl.core.problems import Place, Problem, errors
from league_xl.core.round import TEAM, Checked
from league_xl.core.typed_words import fold
from league_xl.games.football import problem_types
from league_xl.games.football.match.lineup import balance_cap
from league_xl.games.football.model import DF, FIELD, FW, GK, MF, Club, Zone
from league_xl.games.football.orders import Orders, Recruit
from league_xl.games.football.players import at_ease, build_price, recruited, trainee_bill
from league_xl.games.football.rules import Rules
from league_xl.games.football.sheet.tabs import AGE, ALSO_PLAYS, LEVEL, PLAYER, POSITION, SQUAD
from league_xl.games.football.view import View


def squad_price(recruits: Iterable[Recruit], rules: Rules) -> int:
    return sum(build_price(recruit.position, recruit.level, rules) for recruit in recruits)


def read_recruits(
    rows: Iterable[Row], taken: Iterable[str], rules: Rules, problems: list[Problem]
) -> list[tuple[Row, Recruit]]:
    """The rows that name a new player. A level that cannot be read counts as 1, and one too high as the highest."""
    names = set(map(fold, taken))
    recruits = []
    for row in rows:
        name, level = row.text(PLAYER), row.whole(LEVEL, blank=int(LEVEL in row.bad))
        if level > rules.max_level:
            problems.append(problem_types.LEVEL_TOO_HIGH.at(row.place(LEVEL), most=rules.max_level))
        if name and fold(name) in names:
            problems.append(problem_types.DUPLICATE_NAME.at(row.place(PLAYER)))
        elif name and row.text(POSITION):
            recruits.append((row, Recruit(name, Zone(row.text(POSITION)), min(level, rules.max_level))))
        names.add(fold(name))
    return recruits


def _affordable(view: View, recruits: Sequence[tuple[Row, Recruit]], problems: list[Problem]) -> list[Recruit]:
    """The recruits, less the last trainees if the club cannot pay for them all."""
    trainees = [(row, recruit) for row, recruit in recruits if recruit.level == 0]
    unpaid = [pair for n, pair in enumerate(trainees, 1) if trainee_bill(view.club, n, view.rules) > view.cash]
    if unpaid:
        cost = trainee_bill(view.club, len(trainees), view.rules)
        problems.append(problem_types.CANNOT_PAY.at(unpaid[0][0].place(PLAYER), cost=cost, cash=view.cash))
    dropped = {recruit for _row, recruit in unpaid}
    return [recruit for _row, recruit in recruits if recruit not in dropped]


def _squad_problems(rows: Sequence[Row], place: Place, rules: Rules) -> list[Problem]:
    """Rows with a refused cell count as players, so that one slip is reported once."""
    problems = []
    if len(rows) < rules.team_size:
        problems.append(problem_types.SQUAD_TOO_SMALL.at(place, least=rules.team_size, count=len(rows)))
    if not any(row.text(POSITION) == GK or POSITION in row.bad for row in rows):
        problems.append(problem_types.SQUAD_WITHOUT_KEEPER.at(place))
    return problems


def _lopsided(squad: Sequence[Recruit], place: Place, rules: Rules) -> list[Problem]:
    """Any mix is legal (football-15), but every match will ask for three zones in balance (football-6, football-9)."""
    levels = {zone: [recruit.level for recruit in squad if recruit.position is zone] for zone in FIELD}
    problems = [
        problem_types.POSITION_SHORT.at(place, zone=zone.label, least=rules.zone_minimum, count=len(levels[zone]))
        for zone in FIELD
        if len(levels[zone]) < rules.zone_minimum
    ]
    totals = [sum(levels[zone]) for zone in FIELD]
    cap = balance_cap(totals, rules)
    if max(totals) > cap:
        problems.append(problem_types.SQUAD_UNBALANCED.at(place, strongest=max(totals), weakest=min(totals), cap=cap))
    return problems


def check_squad(view: View, sheet: Sheet) -> Checked[Orders]:
    rules, tab = view.rules, sheet[SQUAD]
    problems: list[Problem] = []
    read = read_recruits(tab.rows, (), rules, problems)
    cost = squad_price((recruit for _row, recruit in read), rules)
    wanted = _affordable(view, read, problems)
    if not tab.broken:
        problems += _squad_problems(tab.rows, tab.headers.place(PLAYER), rules)
    if cost > rules.founding_budget:
        problems.append(problem_types.OVER_BUDGET.at(tab.headers.place(LEVEL), cost=cost, budget=rules.founding_budget))
    elif cost < rules.founding_budget and wanted and not problems and not any(row.bad for row in tab.rows):
        problems.append(problem_types.BUDGET_LEFT.at(tab.headers.place(LEVEL), left=rules.founding_budget - cost))
    if wanted and not errors(problems) and not any(row.bad for row in tab.rows):
        problems += _lopsided(wanted, tab.headers.place(POSITION), rules)
    squad = completed(view, wanted)
    return Checked(Orders(recruits=tuple(squad)), problems, _repairs(tab.rows, squad))


def _repairs(rows: Sequence[Row], squad: Sequence[Recruit]) -> list[Message]:
    asked: dict[tuple[str, str], Row] = {}
    repairs = []
    kept = {(recruit.name, recruit.position.value) for recruit in squad}
    for row in rows:
        key = (row.text(PLAYER), row.text(POSITION))
        if asked.setdefault(key, row) is not row or key not in kept:
            repairs.append(msg("The player at {cell} was left out.", cell=row.place(PLAYER).cell or ""))
    for recruit in squad:
        source = asked.get((recruit.name, recruit.position.value))
        if source is None:
            repairs.append(msg("{name} was added at level {level}.", name=recruit.name, level=recruit.level))
        elif source.values.get(LEVEL) != recruit.level:
            repairs.append(msg("{name} was given level {level}.", name=recruit.name, level=recruit.level))
    return repairs


def completed(view: View, wanted: Sequence[Recruit]) -> list[Recruit]:
    """A legal squad: missing players are added and share what is left; if too dear, the best lose a level each."""
    rules = view.rules
    squad = list(wanted)
    names = new_names((recruit.name for recruit in squad), Dice("names").at(view.club.id))
    if all(recruit.position is not GK for recruit in squad):
        squad.append(Recruit(next(names), GK, 1))
    while len(squad) < rules.team_size:
        thinnest = min((DF, MF, FW), key=lambda zone: sum(recruit.position is zone for recruit in squad))
        squad.append(Recruit(next(names), thinnest, 1))
    added = range(len(wanted), len(squad))
    for n in islice(cycle(added), len(added) * (rules.max_level - 1)):
        if squad_price(squad, rules) + build_price(squad[n].position, 1, rules) <= rules.founding_budget:
            squad[n] = replace(squad[n], level=squad[n].level + 1)
    excess = squad_price(squad, rules) - rules.founding_budget
    while excess > 0:
        n = max(range(len(squad)), key=lambda n: (squad[n].level, n))
        if squad[n].level == 1:
            return _trimmed(view, squad)
        squad[n] = replace(squad[n], level=squad[n].level - 1)
        excess -= build_price(squad[n].position, 1, rules)
    return squad


def _trimmed(view: View, squad: Sequence[Recruit]) -> list[Recruit]:
    """Too dear even at level 1: keep a bare team of the cheapest kind, which the settings guarantee is affordable."""
    keeper = next(recruit for recruit in squad if recruit.position is GK)
    others = [recruit for recruit in squad if recruit.position in (DF, MF, FW)]
    return completed(view, [keeper, *others[: view.rules.team_size - 1]])


def taken_over(club: Club, rows: Sequence[Row], rules: Rules, problems: list[Problem]) -> Club:
    """A club from the office's rosters. No budget applies, and its trainees are not this season's free ones."""
    problems += _squad_problems(rows, rows[0].place(TEAM), rules)
    read = read_recruits(rows, (), rules, problems)
    club = recruited(club, (recruit for _row, recruit in read), rules)
    players = []
    for (row, _recruit), player in zip(read, club.players, strict=True):
        age = row.whole(AGE, blank=player.age)
        if age and not player.level:
            problems.append(problem_types.LEVEL_ZERO.at(row.place(LEVEL)))
        zones = [POSITION.words.get(word) for word in re.findall(r"\w+", fold(row.text(ALSO_PLAYS)))]
        if any(zone not in FIELD or player.position is GK for zone in zones):
            problems.append(problem_types.BAD_QUALIFICATION.at(row.place(ALSO_PLAYS)))
        qualified = tuple(zone for zone in FIELD if zone in zones and not at_ease(player, zone))
        players.append(replace(player, age=age, qualified=qualified, wait=0, bought_trainee=False))
    return replace(club, players=tuple(players), trainees_found=0)
