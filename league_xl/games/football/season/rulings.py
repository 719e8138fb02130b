"""The game master's rulings on players, results and misses."""

import re
from collections.abc import Sequence
from dataclasses import replace

from league_xl.core import rulings
from league_xl.core.i18n import N_, msg
from league_xl.core.orders.tables import Column, Kind
from league_xl.core.round import Context, Outcome
from league_xl.core.rulings import NotYet, Overruled, Ruling, Verb, corrected, subject_of
from league_xl.core.typed_words import fold
from league_xl.games.football.events import Event, Way
from league_xl.games.football.model import FIELD, GK, SW, Offence, Phase, Player, Result, State, Tie, Zone
from league_xl.games.football.players import at_ease, welcomed
from league_xl.games.football.rules import Rules
from league_xl.games.football.season import cup
from league_xl.games.football.season.round_draft import RoundDraft
from league_xl.games.football.sheet.rosters import AGE, ALSO_PLAYS
from league_xl.games.football.sheet.shared.columns import LEVEL, PLAYER, POSITION

PD = Column(N_("PD"), Kind.WHOLE, N_("His disciplinary points."))
BANNED = Column(N_("Banned"), Kind.WHOLE, N_("The matches that he is banned for."))
INJURED = Column(N_("Injured"), Kind.WHOLE, N_("The matches that he is injured for."))
CORRECTIONS = (PLAYER, POSITION, LEVEL, AGE, ALSO_PLAYS, PD, BANNED, INJURED)
VERBS = {
    Verb.CORRECT: (N_("A player"), N_("Such as: Level 7; Age 2"), N_("Sets any of: {columns}.")),
    Verb.MOVE: (N_("A player"), N_("His new team"), N_("No money moves.")),
    Verb.AWARD: (
        "",
        N_("Such as: 3-0"),
        N_("Needs Round. The team's score comes first. Gates and cards stand as played."),
    ),
    Verb.WAIVE: (N_("A player"), "", N_("He may move to another club at once.")),
}
_LONGEST_ABSENCE = 99


def rule(state: State, ruling: Ruling, context: Context) -> Outcome[State, Event]:
    draft, club = RoundDraft(state, context), state.clubs[ruling.team]
    if ruling.verb in (Verb.FINE, Verb.PAY) and ruling.amount > (spare := draft.spare(club)):
        text = msg("A club may never be in debt (football-127), and this one can spare {cash} K.", cash=spare)
        raise Overruled(rulings.VALUE, text)
    if ruling.verb is Verb.EXCUSE:
        draft.change(club.id, missed=rulings.without_miss(ruling, club.missed))
    elif ruling.verb is Verb.AWARD:
        _award(draft, ruling)
    elif ruling.verb in (Verb.CORRECT, Verb.MOVE, Verb.WAIVE):
        _on_player(draft, ruling, subject_of(ruling, {player.name: player for player in club.players}))
    return Outcome(draft.state, draft.events)


def _on_player(draft: RoundDraft, ruling: Ruling, player: Player) -> None:
    club, after = draft.clubs[ruling.team], None
    if ruling.verb is Verb.CORRECT:
        after = _corrected(ruling, player, club.players, draft.rules)
    elif ruling.verb is Verb.WAIVE:
        # football-129.
        if not player.wait:
            raise Overruled(rulings.SUBJECT, msg("{name} has no wait to waive.", name=player.name))
        after = replace(player, wait=0)
    elif squad := draft.clubs[ruling.other].players:
        draft.change(ruling.other, players=(*squad, welcomed(squad, player)))
        draft.moved(Way.RULING, player, club.id, ruling.other)
    else:
        raise Overruled(rulings.VALUE, msg("That club has not founded its squad yet."))
    players = tuple(filter(None, (after if own is player else own for own in club.players)))
    if not players:
        raise Overruled(rulings.SUBJECT, msg("He is the club's last player."))
    stays = after is not None and after.position is player.position
    lineup = {key: zone for key, zone in club.last_lineup.items() if stays or key != player.id}
    draft.change(club.id, players=players, last_lineup=lineup)


def _corrected(ruling: Ruling, player: Player, squad: Sequence[Player], rules: Rules) -> Player:
    changes, position = ruling.changes, Zone(str(ruling.changes.get(POSITION.header, player.position)))
    level = corrected(ruling, LEVEL, player.level, 1, rules.max_level)
    pd = corrected(ruling, PD, player.pd, 0, rules.exclusion_pd)
    # The oldest offences go first, and new points count from now.
    offences, left = list[Offence](), pd
    for offence in (*player.offences[::-1], Offence(pd, rules.pd_matches)):
        offences += [replace(offence, pd=min(left, offence.pd))] if left else []
        left -= min(left, offence.pd)
    player = replace(
        player,
        name=rulings.renamed(ruling, PLAYER, player.name, (own.name for own in squad)),
        position=position,
        level=level,
        age=corrected(ruling, AGE, player.age, 0, AGE.high if level else 0),
        trainee_matches=0 if level else player.trainee_matches,
        libero_matches=player.libero_matches * (position is SW and not (level and player.trainee_matches)),
        offences=tuple(sorted(offences, key=lambda offence: offence.matches_left)),
        excluded=pd >= rules.exclusion_pd if PD.header in changes else player.excluded,
        banned=corrected(ruling, BANNED, player.banned, 0, _LONGEST_ABSENCE),
        injured=corrected(ruling, INJURED, player.injured, 0, _LONGEST_ABSENCE),
    )
    zones: Sequence[str | None] = () if position is GK else player.qualified
    if ALSO_PLAYS.header in changes:
        zones = [POSITION.words.get(word) for word in re.findall(r"\w+", fold(str(changes[ALSO_PLAYS.header])))]
        if any(zone not in FIELD or position is GK for zone in zones):
            raise Overruled(ALSO_PLAYS, msg("A player can also play DF, MF or FW, and a GK none of them."))
    bare = replace(player, qualified=())
    return replace(player, qualified=tuple(zone for zone in FIELD if zone in zones and not at_ease(bare, zone)))


def awards(state: State, ruling: Ruling, context: Context) -> dict[tuple[int, int], tuple[int, int]]:
    """The match, as its round and its home club, and its score."""
    ours, theirs = rulings.score_of(ruling)
    for fixture in state.fixtures:
        if fixture.round == ruling.round and ruling.team in (fixture.home, fixture.away):
            return {(fixture.round, fixture.home): (ours, theirs) if ruling.team == fixture.home else (theirs, ours)}
    return {}


def _award(draft: RoundDraft, ruling: Ruling) -> None:
    """Every match is played (football-70). Its gate, cards and scorers stand, whatever score then counts."""
    state, score = draft.state, rulings.score_of(ruling)
    if any(f.round == ruling.round == draft.day.round and ruling.team in (f.home, f.away) for f in state.fixtures):
        raise NotYet
    found = [r for r in state.results if r.round == ruling.round and ruling.team in (r.home, r.away)]
    if not found:
        raise Overruled(rulings.ROUND, msg("This team played no league or cup match in that round of this season."))
    if draft.day.ends_season and draft.day.phase is Phase.AUCTION:
        raise Overruled(rulings.ROUND, msg("The season's prizes have been paid. Undo its last break first."))
    result = replace(found[0], awarded=score if ruling.team == found[0].home else (score[1], score[0]))
    draft.set(results=tuple(result if own is found[0] else own for own in state.results))
    if result.phase is Phase.CUP:
        _award_tie(draft, result)


def _award_tie(draft: RoundDraft, result: Result) -> None:
    state, day = draft.state, draft.state.day(result.round)
    old = next(tie for tie in state.ties if tie.stage == day.number and result.home in (tie.first, tie.second))
    played = [r for r in state.played(Phase.CUP) if {r.home, r.away} & {old.first, old.second}]
    tie = Tie(old.stage, old.first, old.second)
    for leg in (leg for leg in played if state.day(leg.round).number == old.stage):
        tie = cup.after_leg(tie, leg.home, leg.score, last=state.day(leg.round).decides_ties)
    if old.winner and not tie.winner:
        raise Overruled(rulings.VALUE, msg("A cup tie needs a winner."))
    draft.set(ties=tuple(tie if own is old else own for own in state.ties))
    if not (old.winner and tie.winner and old.winner != tie.winner):
        return
    if any(state.day(later.round).number > old.stage for later in played):
        raise Overruled(rulings.ROUND, msg("The tie's winner has played the next round of the cup. Undo that first."))
    swap, names = {old.winner: tie.winner}, draft.context.teams[old.winner].names
    draft.set(
        ties=tuple(
            replace(t, first=swap.get(t.first, t.first), second=t.second and swap.get(t.second, t.second))
            if t.stage > old.stage
            else t
            for t in draft.state.ties
        ),
        fixtures=tuple(
            replace(f, home=swap.get(f.home, f.home), away=swap.get(f.away, f.away))
            if f.phase is Phase.CUP and state.day(f.round).number > old.stage
            else f
            for f in state.fixtures
        ),
        honours=tuple(
            replace(h, team=draft.names[tie.winner])
            if (h.season, h.title) == (state.season, cup.WINNER) and h.team in names
            else h
            for h in state.honours
        ),
    )
