"""Research earns CP, and evolutions spend them."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.i18n import listed, msg, nmsg
from league_xl.games.f1.engines.makers import evolved, generation_fee, model_name, refund
from league_xl.games.f1.engines.ratings import spent_in_turn
from league_xl.games.f1.model import Model
from league_xl.games.f1.office.read import priorities
from league_xl.games.f1.orders import Points
from league_xl.games.f1.season.round_draft import FACTORY, PARTNERSHIP, RESEARCH, RoundDraft
from league_xl.games.f1.state import GrandPrix


def evolve(draft: RoundDraft, team: int, wanted: Points, week: int | None) -> None:
    """With no `week`, before the season's first race."""
    before = draft.maker_of(team)
    maker = evolved(before, wanted, week, draft.rules)
    if fee := generation_fee(maker, draft.rules):
        draft.charge(team, fee, FACTORY, "f1-8.16.4", msg("A new generation of {maker}", maker=maker.name))
        maker = replace(maker, fee_paid=True)
    draft.set_maker(team, maker)
    if maker.cp == before.cp:
        return
    model = maker.models[-1]
    what = msg("{maker} spends {cp} CP on its {model}", maker=maker.name, cp=before.cp - maker.cp, model=model.name)
    if week is None:
        draft.announce(team, "f1-8.8.1", msg("{what}, which now has {ratings}", what=what, ratings=model.ratings.words))
        return
    text = msg("{what}, ready in week {week}: {ratings}", what=what, week=model.ready, ratings=model.ratings.words)
    draft.announce(team, "f1-8.8.2" if maker.owner is None else "f1-8.16.7", text)
    contract = draft.stables[team].deal
    draft.change(team, contract=replace(contract, evolutions=contract.evolutions + 1))


def buy_dice(draft: RoundDraft, team: int, wanted: int, floor: int) -> int:
    """As many as leave `floor` in cash (f1-8.8.3). A partner refunds its share at once (f1-8.15.2)."""
    rules, contract = draft.rules, draft.stables[team].deal
    count = max(0, min(wanted, (draft.cash[team] - floor) // rules.die_price))
    spent = count * rules.die_price
    note = nmsg("{n} research die", "{n} research dice", count)
    draft.charge(team, spent, RESEARCH, "f1-8.8.3", note)
    draft.grant(team, refund(contract, spent, rules), PARTNERSHIP, "f1-8.15.2", msg("Refund on {dice}", dice=note))
    draft.change(team, contract=replace(contract, research=contract.research + spent))
    if count < wanted:
        text = msg("Your cash allowed {count} of the {wanted} dice that you asked for", count=count, wanted=wanted)
        draft.report(team, RESEARCH, "f1-8.8.3", text)
    return count


def research(draft: RoundDraft, team: int, race: GrandPrix, count: int, typed: Sequence[int]) -> None:
    """Each d20 up to the mechanics of the newest ready model earns the maker 1 CP (f1-8.5.1)."""
    maker = draft.maker_of(team)
    mechanics = maker.ready(race.week)[-1].ratings.mechanics
    dice = [*typed[:count], *(draft.dice.roll(20, "research", race.number, team, n) for n in range(len(typed), count))]
    gain = sum(die <= mechanics for die in dice)
    draft.set_maker(team, replace(maker, cp=maker.cp + gain))
    text = msg(
        "Research rolls {dice} against {mechanics} mechanics: {maker} gains {gain} CP and has {cp}",
        dice=listed(dice),
        mechanics=mechanics,
        maker=maker.name,
        gain=gain,
        cp=maker.cp + gain,
    )
    if typed:
        text = msg("{text}. Rolled at the table: {dice}", text=text, dice=listed(typed[:count]))
    draft.announce(team, "f1-8.5.1", text, RESEARCH)
    if typed[count:]:
        unused = msg(
            "{team} had fewer research dice than you typed. Not used: {dice}.",
            team=draft.names[team],
            dice=listed(typed[count:]),
        )
        draft.alerts.append(unused)


def upgrade_idle_makers(draft: RoundDraft, race: GrandPrix, races_left: int) -> None:
    """Once, at mid-season, with no wait and no running in (f1-8.13)."""
    state, rules = draft.state, draft.rules
    races = race.number + races_left
    if state.idle_upgraded or race.number < races // 2:
        return
    idle = {n: maker for n, maker in draft.makers.items() if state.holder(n) is None and maker.name not in state.used}
    for number, maker in idle.items():
        ratings = maker.models[-1].ratings
        dice = [draft.dice.roll(20, "idle", number, n) for n in range(rules.idle_dice * races)]
        bank = maker.cp + sum(die <= ratings.mechanics for die in dice)
        ratings, spent = spent_in_turn(ratings, priorities(maker, draft.context), bank, rules)
        models = maker.models
        if spent:
            models += (Model(model_name(len(models) + 1), ratings, race.week),)
        draft.makers[number] = replace(maker, models=models, cp=bank - spent)
        text = msg(
            "{maker} is idle. It earns {gain} CP from {count} dice and spends {spent}: {ratings}",
            maker=maker.name,
            gain=bank - maker.cp,
            count=len(dice),
            spent=spent,
            ratings=ratings.words,
        )
        draft.announce(None, "f1-8.13", text)
    draft.set(idle_upgraded=True)
