"""The figures that go by place, rank or level, which a league can replace on its Tables tab."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from league_xl.core.i18n import N_, Message, msg
from league_xl.core.league_rules.figure_tables import FigureTable, table_key
from league_xl.core.settings import Figure
from league_xl.games.f1.rules import Rules, rules_from
from league_xl.games.f1.rules.business import MOST_VALUE
from league_xl.games.f1.rules.engines import D20, MONEY, MOST_WAITING_CP, SEASON
from league_xl.games.f1.rules.race import MOST_FACES, USUAL_GEARS, gear_table

_PLACES = (1, 100)
_TEAMS_SHOWN = 10


def _from_settings(figure: Callable[[Rules, int], int]) -> Callable[[Mapping[str, Figure], int], int]:
    return lambda settings, level: figure(rules_from(settings), level)


def _gear_die(gear: int) -> FigureTable:
    return FigureTable(
        gear_table(gear),
        N_("Cells on this gear's die. Level is the face, lowest first. Add faces for a larger die; 0 takes one away."),
        (1, MOST_FACES),
        (0, 50),
        "f1-9.1",
        _from_settings(lambda rules, face: rules.gear_face(gear, face)),
    )


FIGURE_TABLES = (
    FigureTable(
        "points",
        N_("Points for a car. Level is its finishing place."),
        _PLACES,
        (0, 1000),
        "f1-10.1",
        _from_settings(Rules.points),
        SEASON,
    ),
    FigureTable(
        "race_prize",
        N_("$ for a car, in place of the prize for its points. Level is its finishing place."),
        _PLACES,
        MONEY,
        "f1-10.4",
        _from_settings(Rules.race_prize),
    ),
    FigureTable(
        "season_prize",
        N_("$ at the season's end. Level is the team's rank. The usual figures are shown as for ten teams."),
        _PLACES,
        MONEY,
        "f1-10.5",
        _from_settings(lambda rules, rank: rules.season_prize(rank, max(rank, _TEAMS_SHOWN))),
    ),
    FigureTable(
        "sponsorship",
        N_("$ from sponsors for each race. Level is the team's popularity."),
        D20,
        MONEY,
        "f1-10.3",
        _from_settings(Rules.sponsorship),
    ),
    FigureTable(
        "engine_price",
        N_("$ for an engine. Level is the value of its ratings, in CP."),
        (0, MOST_VALUE),
        MONEY,
        "f1-8.9.1",
        _from_settings(Rules.engine_price),
        SEASON,
    ),
    FigureTable(
        "evolution_weeks",
        N_("Weeks that an evolution waits, before a factory's further wait. Level is its CP."),
        (1, MOST_WAITING_CP),
        (0, 104),
        "f1-8.8.2",
        _from_settings(Rules.evolution_weeks),
    ),
    *map(_gear_die, USUAL_GEARS),
)


def table_conflicts(settings: Mapping[str, Figure]) -> dict[str, Message]:
    """Each is laid at a figure that the Tables tab gives, so that it has a cell."""
    rules = rules_from(settings)
    conflicts = {}
    for keys, text in (*_rising_points(rules), *_faulty_dice(rules)):
        given = [key for key in keys if key in settings]
        if given:
            conflicts[given[0]] = text
    return conflicts


def _rising_points(rules: Rules) -> Iterator[tuple[list[str], Message]]:
    for better, worse in pairwise(range(1, _PLACES[1] + 1)):
        if rules.points(worse) > rules.points(better):
            text = msg(
                "Place {worse} would score more than place {better}. Add rows of 0 for the unscored places.",
                worse=worse,
                better=better,
            )
            yield [table_key("points", worse), table_key("points", better)], text


def _faulty_dice(rules: Rules) -> Iterator[tuple[list[str], Message]]:
    """Faces must rise, which catches a smaller die that has kept the usual one's last faces."""
    for gear in USUAL_GEARS:
        table = gear_table(gear)
        faces = [face for face in range(1, MOST_FACES + 1) if rules.gear_face(gear, face)]
        if not faces:
            yield [table_key(table, 1)], msg("A die needs at least one face.")
        for lower, upper in pairwise(faces):
            if rules.gear_face(gear, upper) < rules.gear_face(gear, lower):
                text = msg(
                    "Face {upper} shows fewer cells than face {lower}. Give the faces lowest first, "
                    "and 0 for any that the die lacks.",
                    upper=upper,
                    lower=lower,
                )
                yield [table_key(table, upper), table_key(table, lower)], text
