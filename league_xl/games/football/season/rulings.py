"""The game master's rulings on players, results and misses."""

import re
from collections.abc import Sequence
from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.competition.awarded_matches import (
    Reversal,
    awarded_score,
    next_stage_played,
    no_such_match,
    tie_needs_a_winner,
)
from league_xl.core.competition.cup import Tie
from league_xl.core.competition.extra_points import POINTS_VERB, after_award, after_excuse, ruled_points
from league_xl.core.i18n import N_, msg
from league_xl.core.league_rules.house_rules import Facts
from league_xl.core.round import Context, Outcome
from league_xl.core.rulings import NotYet, Overruled, Ruling, Verb, corrected, subject_of
from league_xl.core.typed_words import fold
from league_xl.games.football.events import Event, Way
from league_xl.games.football.facts import FACTS, match_facts
from league_xl.games.football.model import FIELD, GK, SW, Club, Fixture, Offence, Phase, Player, Result, State, Zone
from league_xl.games.football.moving_in.rosters import AGE, ALSO_PLAYS, BANNED, INJURED, LONGEST_ABSENCE, PD
from league_xl.games.football.players import at_ease, welcomed
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup
from league_xl.games.football.season.half import champion_of
from league_xl.games.football.season.round_draft import RoundDraft
from league_xl.games.football.season.table import tables
from league_xl.games.football.sheet.shared.columns import LEVEL, PLAYER, POSITION

CORRECTIONS = (PLAYER, POSITION, LEVEL, AGE, ALSO_PLAYS, PD, BANNED, INJURED)
VERBS = {
    Verb.CORRECT: (N_("A player"), N_("Such as: Level 7; Age 2"), N_("Sets any of: {columns}.")),
    Verb.MOVE: (N_("A player"), N_("His new team"), N_("No money moves.")),
    Verb.AWARD: (
        "",
        N_("Such as: 3-0, or: both lose"),
        N_("Needs Round. The team's score comes first. Gates and cards stand as played."),
    ),
    Verb.POINTS: POINTS_VERB,
    Verb.WAIVE: (N_("A player"), "", N_("He may move to another club at once.")),
}


def rule(state: State, ruling: Ruling, context: Context) -> Outcome[State, Event]:
    draft = RoundDraft(state, context)
    club = state.clubs[ruling.team]
    match ruling.verb:
        case Verb.FINE | Verb.PAY:
            _refuse_debt(draft, club, ruling.amount)
        case Verb.EXCUSE:
            _excuse(draft, club, ruling)
        case Verb.POINTS:
            _give_points(draft, ruling)
        case Verb.AWARD:
            _award(draft, ruling)
        case Verb.CORRECT:
            player = _player_named(ruling, club)
            _put_back(draft, club, _corrected(ruling, player, club.players, draft.rules))
        case Verb.WAIVE:
            _put_back(draft, club, _without_wait(_player_named(ruling, club)))
        case Verb.MOVE:
            _move(draft, club, _player_named(ruling, club), ruling.other)
    if ruling.verb in (Verb.POINTS, Verb.AWARD) and _has_champions(draft):
        _name_champions_again(draft)
    return Outcome(draft.state, draft.events)


def _refuse_debt(draft: RoundDraft, club: Club, amount: int) -> None:
    spare = draft.spare(club)
    if amount > spare:
        text = msg("A club may never be in debt (football-127), and this one can spare {cash} K.", cash=spare)
        raise Overruled(rulings.VALUE, text)


def _excuse(draft: RoundDraft, club: Club, ruling: Ruling) -> None:
    """The points that a house rule took for the miss come back, unless the table is final. Cash does not."""
    draft.change(club.id, missed=rulings.without_miss(ruling, club.missed))
    if not _prizes_are_paid(draft):
        draft.set(extra_points=after_excuse(draft.state.extra_points, ruling))


def _give_points(draft: RoundDraft, ruling: Ruling) -> None:
    state = draft.state
    if not state.is_first_season and ruling.round is not None and ruling.round < state.days[0].round:
        raise Overruled(rulings.ROUND, msg("That round belongs to a season that is over."))
    _refuse_if_prizes_are_paid(draft)
    draft.set(extra_points=(*state.extra_points, ruled_points(ruling, draft.day.round)))


def _prizes_are_paid(draft: RoundDraft) -> bool:
    """A league that moves in after its last break has yet to bring its deductions, and was paid nothing here."""
    has_just_moved_in = draft.day.round == draft.state.imported_before
    return _has_champions(draft) and not has_just_moved_in


def _has_champions(draft: RoundDraft) -> bool:
    return draft.day.ends_season and draft.day.phase is Phase.AUCTION


def _name_champions_again(draft: RoundDraft) -> None:
    state = draft.state
    honours = list(state.honours)
    for division, table in tables(state, draft.rules).items():
        for n, honour in enumerate(honours):
            if honour.season == state.season and honour.title == champion_of(division):
                honours[n] = replace(honour, team=draft.names[table[0].team])
    draft.set(honours=tuple(honours))


def _refuse_if_prizes_are_paid(draft: RoundDraft) -> None:
    if _prizes_are_paid(draft):
        raise Overruled(rulings.ROUND, msg("The season's prizes have been paid. Undo its last break first."))


def _player_named(ruling: Ruling, club: Club) -> Player:
    return subject_of(ruling, {player.name: player for player in club.players})


def _put_back(draft: RoundDraft, club: Club, after: Player) -> None:
    """A player whose position has changed loses his place in the last line-up."""
    players = list(club.players)
    n = [player.id for player in players].index(after.id)
    if after.position is not players[n].position:
        _drop_from_lineup(draft, club, after)
    players[n] = after
    draft.change(club.id, players=tuple(players))


def _drop_from_lineup(draft: RoundDraft, club: Club, player: Player) -> None:
    draft.change(club.id, last_lineup={key: zone for key, zone in club.last_lineup.items() if key != player.id})


def _without_wait(player: Player) -> Player:
    """football-129."""
    if not player.wait:
        raise Overruled(rulings.SUBJECT, msg("{name} has no wait to waive.", name=player.name))
    return replace(player, wait=0)


def _move(draft: RoundDraft, club: Club, player: Player, new_team: int) -> None:
    new_squad = draft.clubs[new_team].players
    if not new_squad:
        raise Overruled(rulings.VALUE, msg("That club has not founded its squad yet."))
    if len(club.players) == 1:
        raise Overruled(rulings.SUBJECT, msg("He is the club's last player."))
    draft.change(new_team, players=(*new_squad, welcomed(new_squad, player)))
    draft.change(club.id, players=tuple(other for other in club.players if other is not player))
    _drop_from_lineup(draft, club, player)
    draft.moved(Way.RULING, player, club.id, new_team)


def _corrected(ruling: Ruling, player: Player, squad: Sequence[Player], rules: Rules) -> Player:
    position = Zone(str(ruling.changes.get(POSITION.header, player.position)))
    level = corrected(ruling, LEVEL, player.level, 1, rules.max_level)
    pd = corrected(ruling, PD, player.pd, 0, rules.exclusion_pd)
    # A trainee who is given a level is formed by that, as a SW too.
    formed_now = level > 0 and player.trainee_matches > 0
    player = replace(
        player,
        name=rulings.renamed(ruling, PLAYER, player.name, (other.name for other in squad)),
        position=position,
        level=level,
        age=corrected(ruling, AGE, player.age, 0, AGE.high if level else 0),
        trainee_matches=0 if formed_now else player.trainee_matches,
        libero_matches=0 if formed_now or position is not SW else player.libero_matches,
        offences=_offences_worth(pd, player, rules),
        excluded=pd >= rules.exclusion_pd if PD.header in ruling.changes else player.excluded,
        banned=corrected(ruling, BANNED, player.banned, 0, LONGEST_ABSENCE),
        injured=corrected(ruling, INJURED, player.injured, 0, LONGEST_ABSENCE),
    )
    return replace(player, qualified=_qualifications(ruling, player))


def _offences_worth(pd: int, player: Player, rules: Rules) -> tuple[Offence, ...]:
    """To lose points, his oldest offences go first. New points count from now."""
    offences = []
    left = pd
    for offence in (*reversed(player.offences), Offence(pd, rules.pd_matches)):
        if left:
            kept = min(left, offence.pd)
            offences.append(replace(offence, pd=kept))
            left -= kept
    return tuple(sorted(offences, key=lambda offence: offence.matches_left))


def _qualifications(ruling: Ruling, player: Player) -> tuple[Zone, ...]:
    """Those that the ruling gives or that he had, less any zone that his position already plays."""
    zones: Sequence[str | None] = () if player.position is GK else player.qualified
    if ALSO_PLAYS.header in ruling.changes:
        words = re.findall(r"\w+", fold(str(ruling.changes[ALSO_PLAYS.header])))
        zones = [POSITION.words.get(word) for word in words]
        if any(zone not in FIELD or player.position is GK for zone in zones):
            raise Overruled(ALSO_PLAYS, msg("A player can also play DF, MF or FW, and a GK none of them."))
    unqualified = replace(player, qualified=())
    return tuple(zone for zone in FIELD if zone in zones and not at_ease(unqualified, zone))


def awards(state: State, ruling: Ruling, context: Context) -> dict[tuple[int, int], tuple[int, int] | None]:
    """The match, as its round and its home club, and its score: None if both clubs lose it."""
    return {
        (fixture.round, fixture.home): None if rulings.is_lost_by_both(ruling) else awarded_score(ruling, fixture.home)
        for fixture in state.fixtures
        if _is_about(ruling, fixture)
    }


def _is_about(ruling: Ruling, match: Fixture | Result) -> bool:
    return match.round == ruling.round and ruling.team in (match.home, match.away)


def _award(draft: RoundDraft, ruling: Ruling) -> None:
    """Every match is played (football-70). Its gate, cards and scorers stand, whatever score then counts."""
    state = draft.state
    # A score that cannot be read is refused at once, even if its match is still to come.
    if not rulings.is_lost_by_both(ruling):
        rulings.score_of(ruling)
    elif any(_is_about(ruling, fixture) and fixture.phase is Phase.CUP for fixture in state.fixtures):
        raise tie_needs_a_winner()
    if ruling.round == draft.day.round and any(_is_about(ruling, fixture) for fixture in state.fixtures):
        raise NotYet
    old = next((result for result in state.results if _is_about(ruling, result)), None)
    if old is None:
        raise no_such_match()
    _refuse_if_prizes_are_paid(draft)
    if rulings.is_lost_by_both(ruling):
        new = replace(old, awarded=(0, 0), lost_by_both=True)
    else:
        new = replace(old, awarded=awarded_score(ruling, old.home), lost_by_both=False)
    draft.set(results=tuple(new if result is old else result for result in state.results))
    if new.phase is Phase.CUP:
        _settle_tie_again(draft, cup.tie_of(state.ties, state.day(new.round).number, new.home))
    else:
        _count_house_rules_again(draft, new)


def _count_house_rules_again(draft: RoundDraft, result: Result) -> None:
    """Their points, by the score that now counts. No money moves."""
    facts: dict[int, Facts] = {result.home: {}, result.away: {}}
    if not result.lost_by_both:
        facts = match_facts(Fixture(result.round, result.home, result.away), result.score)
    draft.set(extra_points=after_award(draft.state.extra_points, draft.context.house_rules, FACTS, result.round, facts))


def _settle_tie_again(draft: RoundDraft, old: Tie) -> None:
    """From the scores that now count, and with no penalties."""
    state = draft.state
    their_matches = [leg for leg in state.played(Phase.CUP) if {leg.home, leg.away} & {old.first, old.second}]
    new = Tie(old.stage, old.first, old.second)
    for leg in their_matches:
        day = state.day(leg.round)
        if day.number == old.stage:
            new = cup.after_leg(new, leg.home, leg.score, last=day.decides_ties)
    if old.winner and not new.winner:
        raise tie_needs_a_winner()
    draft.set(ties=tuple(new if tie is old else tie for tie in state.ties))
    if old.winner and new.winner and old.winner != new.winner:
        if any(state.day(leg.round).number > old.stage for leg in their_matches):
            raise next_stage_played()
        _reverse(draft, old.stage, Reversal(old.winner, new.winner))


def _reverse(draft: RoundDraft, stage: int, reversal: Reversal) -> None:
    """The new winner takes the old one's place in the next stage or, after the final, in the honours."""
    state = draft.state
    later_rounds = {day.round for day in state.days if day.phase is Phase.CUP and day.number > stage}
    ties = (reversal.of_tie(tie) if tie.stage > stage else tie for tie in state.ties)
    fixtures = (
        reversal.of_fixture(fixture) if fixture.round in later_rounds else fixture for fixture in state.fixtures
    )
    honours = list(state.honours)
    old_names = draft.context.teams[reversal.old_winner].names
    for n, honour in enumerate(honours):
        if honour.season == state.season and honour.title == cup.WINNER and honour.team in old_names:
            honours[n] = replace(honour, team=draft.names[reversal.new_winner])
    draft.set(ties=tuple(ties), fixtures=tuple(fixtures), honours=tuple(honours))
