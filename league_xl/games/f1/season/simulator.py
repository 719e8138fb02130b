"""Runs a weekend from its cards, as people at a table would, and gives the same results that they would type."""

from collections.abc import Sequence
from itertools import groupby

from league_xl.core.i18n import N_, Message, listed, msg
from league_xl.core.round import Note
from league_xl.games.f1.engines.fitting import race_setups, starters
from league_xl.games.f1.model import Cause, Session
from league_xl.games.f1.orders import Result
from league_xl.games.f1.race.car import Seat
from league_xl.games.f1.race.sessions import grid_of, qualify, race
from league_xl.games.f1.season.round_draft import RoundDraft
from league_xl.games.f1.state import Card, Setup, Weekend

_LOGS = {
    (1, Session.QUALIFYING): N_("Car 1 qualifies"),
    (1, Session.RACE): N_("Car 1 races"),
    (2, Session.QUALIFYING): N_("Car 2 qualifies"),
    (2, Session.RACE): N_("Car 2 races"),
}


def simulate(draft: RoundDraft, weekend: Weekend) -> list[Result]:
    rules, circuit = draft.rules, weekend.race.circuit
    dice = draft.dice.at("race", weekend.race.number)
    cards = {(card.team, card.car): card for card in weekend.cards}
    laps = {
        seat: qualify(seat, card.qualifying.trim, card.driving, circuit, rules, dice.at("qualifying"))
        for seat, card in cards.items()
    }
    ran = {seat: (lap.cells * circuit.cell_metres, lap.out is Cause.ENGINE) for seat, lap in laps.items()}
    setups: dict[Seat, Setup] = {}
    for team, group in groupby(weekend.cards, key=lambda card: card.team):
        team_cards = list(group)
        fit = race_setups(team_cards, {card.car: ran[team, card.car] for card in team_cards}, rules)
        setups |= {(team, car): setup for car, setup in starters(fit).items()}
    grid = grid_of(laps, dice)
    runs = race({seat: (setups[seat].trim, cards[seat].driving) for seat in grid}, circuit, rules, dice.at("race"))
    results = []
    for seat, card in cards.items():
        lap, run, setup = laps[seat], runs[seat], setups[seat]
        qualifying_metres, qualifying_blew = ran[seat]
        _log(draft, card, Session.QUALIFYING, card.qualifying, lap.log)
        _log(draft, card, Session.RACE, setup, run.log)
        results.append(
            Result(
                card.team,
                card.car,
                grid=grid.index(seat) + 1,
                qualifying_metres=qualifying_metres,
                qualifying_blew=qualifying_blew,
                race_unit=None if setup.to_buy else setup.unit.number,
                race_metres=run.cells * circuit.cell_metres,
                laps=len(run.places),
                place=None if run.out else run.places[-1],
                cause=run.out,
                rolls=None if lap.out else lap.rolls,
                places=run.places,
            )
        )
    return results


def _log(draft: RoundDraft, card: Card, session: Session, setup: Setup, log: Sequence[Message]) -> None:
    trim = setup.trim
    opening = [
        msg(
            "{unit} rolls {dice} against reliability {reliability}: power {power} (f1-8.3).",
            unit=msg("A new engine") if setup.to_buy else setup.unit.name,
            dice=listed(setup.dice),
            reliability=setup.unit.model.ratings.reliability,
            power=trim.power,
        ),
        msg(
            "Engine points {engine}, turbo points {turbo}, pit points {pit} (f1-8.2, f1-8.4).",
            engine=trim.engine,
            turbo=trim.turbo,
            pit=trim.pit_points,
        ),
    ]
    if setup.trade_lapsed:
        opening.append(msg("This engine could not make the trade that you ordered (f1-8.2.1)."))
    if trim.doubled:
        opening.append(msg("This evolution was not run in, so each engine-damage roll is made twice (f1-8.8.2.1.1)."))
    draft.notes[card.team] += [Note(_LOGS[card.car, session], line, detail=True) for line in (*opening, *log)]
