"""Runs a weekend from its cards, as people at a table would, and gives the same results that they would type."""

from itertools import groupby

from league_xl.games.f1.car_reports import weekend_notes
from league_xl.games.f1.engines.fitting import race_setups, starters
from league_xl.games.f1.model import Cause
from league_xl.games.f1.orders import Result
from league_xl.games.f1.race.car import Seat
from league_xl.games.f1.race.incidents import seen_from_the_stands
from league_xl.games.f1.race.sessions import grid_of, qualify, race
from league_xl.games.f1.season.round_draft import RoundDraft
from league_xl.games.f1.state import RaceIncidents, Setup, Weekend


def simulate(draft: RoundDraft, weekend: Weekend) -> list[Result]:
    rules, circuit, reports = draft.rules, weekend.race.circuit, draft.context.reports
    dice = draft.dice.at("race", weekend.race.number)
    cards = {(card.team, card.car): card for card in weekend.cards}
    laps = {
        seat: qualify(seat, card.qualifying.trim, card.driving, circuit, rules, dice.at("qualifying"), reports=reports)
        for seat, card in cards.items()
    }
    ran = {seat: (lap.cells * circuit.cell_metres, lap.out is Cause.ENGINE) for seat, lap in laps.items()}
    setups: dict[Seat, Setup] = {}
    for team, group in groupby(weekend.cards, key=lambda card: card.team):
        team_cards = list(group)
        fit = race_setups(team_cards, {card.car: ran[team, card.car] for card in team_cards}, rules)
        setups |= {(team, car): setup for car, setup in starters(fit).items()}
    grid = grid_of(laps, dice)
    field = {seat: (setups[seat].trim, cards[seat].driving) for seat in grid}
    runs = race(field, circuit, rules, dice.at("race"), reports=reports)
    if reports and not draft.context.played_before("0.2.0"):
        seen = seen_from_the_stands(incident for seat in cards for incident in runs[seat].incidents)
        draft.incidents.append(RaceIncidents(draft.context.round, seen))
    results = []
    for seat, card in cards.items():
        lap, run, setup = laps[seat], runs[seat], setups[seat]
        qualifying_metres, qualifying_blew = ran[seat]
        if reports:
            draft.notes[card.team] += weekend_notes(card, setup, lap, run, grid.index(seat) + 1, circuit)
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
