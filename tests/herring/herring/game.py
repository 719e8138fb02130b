"""Herring as the office sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.resources import files

from herring import sheet
from herring.rules import SETTINGS, Haul, Orders, Season, fish, new_season, season_after
from league_xl import toolkit as xl
from league_xl.toolkit import N_, _, msg


class Herring(xl.Game[Season, sheet.View, Orders, Haul]):
    key = "herring"
    title = N_("Herring")
    tables = (sheet.FLEET,)
    state_type = Season
    orders_type = Orders
    event_type = Haul
    settings = SETTINGS
    translations = files("herring") / "locale"
    coach = xl.ComputerCoach(sheet.computer_sheet)
    check = staticmethod(sheet.check)
    lay_out = staticmethod(sheet.lay_out)

    def open(self, context: xl.Context, past: xl.Past, dice: xl.Dice) -> xl.Opening[Season]:
        return xl.Opening(new_season(past.season, list(context.teams), dice))

    def stage(self, season: Season, context: xl.Context) -> xl.Stage:
        is_over = season.trip > int(context.settings["trips"])
        title = msg("The boats are home") if is_over else msg("Trip {n}", n=season.trip)
        return xl.Stage(season.number, title, under_way=season.trip > 1, over=is_over)

    def views(self, season: Season, context: xl.Context) -> dict[int, sheet.View]:
        view = sheet.View(int(context.settings["fleet"]), season.shoals, season.closed)
        return dict.fromkeys(season.crates, view)

    def duty(self, view: sheet.View) -> xl.Duty:
        return xl.Duty(msg("Send out your boats"), (sheet.FLEET,), owed=True)

    def resolve(
        self, season: Season, orders: Mapping[int, Orders], missed: frozenset[int], context: xl.Context, dice: xl.Dice
    ) -> xl.Outcome[Season, Haul]:
        dice = dice.at(context.round)
        hauls = fish(season, orders, dice)
        after = season_after(season, hauls, dice)
        notes = {
            team: [xl.Note(N_("Fleet"), msg("Crates landed this season: {n}.", n=crates))]
            for team, crates in after.crates.items()
        }
        if not self.stage(after, context).over:
            return xl.Outcome(after, hauls, notes)
        teams = context.teams_next_season()
        playing = [team.id for team in teams.values() if not team.left]
        return xl.Outcome(new_season(season.number + 1, playing, dice), hauls, notes, teams=teams, closing=after)

    def publish(self, season: Season, hauls: Sequence[Haul], context: xl.Context) -> xl.Publication:
        standings = xl.Listing(
            _("Standings"),
            _("The fleet that lands the most crates wins."),
            [*xl.text(_("Team")), *xl.figures(_("Crates"))],
            [(context.names[team], crates) for team, crates in Counter(season.crates).most_common()],
        )
        last_trip = [haul for haul in hauls if haul.trip == season.trip - 1]
        return xl.Publication(
            headlines=[],
            latest=hauls_listing(_("Last trip"), last_trip, context),
            standings=standings,
            listings=[hauls_listing(_("Results"), hauls, context)],
        )


def hauls_listing(name: str, hauls: Sequence[Haul], context: xl.Context) -> xl.Listing:
    columns = [*xl.figures(_("Trip")), *xl.text(_("Team"), _("Fishing ground")), *xl.figures(_("Boats"), _("Crates"))]
    rows = [(haul.trip, context.names[haul.team], _(haul.ground), haul.boats, haul.crates) for haul in hauls]
    return xl.Listing(name, _("Boats that landed nothing met a storm."), columns, rows, role=xl.Role.RESULTS)


GAME = Herring()
