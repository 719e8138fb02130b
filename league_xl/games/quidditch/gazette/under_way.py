"""The story of one round of a match that goes on: the score, what the round changed, and where that leaves it."""

from collections.abc import Iterator

from league_xl.core.gazette.name_lists import in_words
from league_xl.core.gazette.news import Angle
from league_xl.games.quidditch.action import Kind
from league_xl.games.quidditch.deeds import CHASER
from league_xl.games.quidditch.gazette import angles, play_phrases, rough_phrases, snitch_phrases, standing_phrases
from league_xl.games.quidditch.gazette.angles import TimedAngle
from league_xl.games.quidditch.gazette.play import GOALS, SAVES, Play
from league_xl.games.quidditch.match.terms import appearance, snitch_present
from league_xl.games.quidditch.zones import LINES, NORTH, depth


def score(play: Play) -> Angle:
    side = play.side_ahead
    north, south = play.match.score
    if north != south:
        weight, phrase = 15, standing_phrases.LEADS
    elif north:
        weight, phrase = 15, standing_phrases.LEVEL
    else:
        weight, phrase = 5, standing_phrases.GOALLESS
    return play.angle(weight, phrase, side, turns=play.match.turns_played, **play.score_for(side))


def latest_round(play: Play) -> list[Angle]:
    fouls = angles.fouls(play, play.new(Kind.SENDING_OFF, Kind.UNSEEN_FOUL))
    timed = [*fouls, *_quaffle(play), *_goals(play), *_sighting(play), *_bludger(play)]
    return [*angles.in_order_of_play(timed), *_possession(play), *_snitch(play)]


def _goals(play: Play) -> Iterator[TimedAngle]:
    """The last is the heaviest, so that the headline is not out of date."""
    goals = play.new(*GOALS)
    for goal in goals:
        weight = 38 if goal is goals[-1] else 36
        if sum(goal.score) > play.rules.goal_points or goal.kind is Kind.PENALTY_GOAL:
            yield angles.later_goal(play, goal, weight)
        elif goal.other:
            passer, ring = goal.other.name, goal.incident.figure
            yield goal.turn, play.angle_on(goal, weight, play_phrases.OPENER_FROM_PASS, passer=passer, ring=ring)
        else:
            yield goal.turn, play.angle_on(goal, weight, play_phrases.OPENER)


def _quaffle(play: Play) -> Iterator[TimedAngle]:
    for moment in play.new(*SAVES):
        yield angles.save(play, moment, 28)
    for moment in play.new(Kind.INTERCEPTION):
        yield moment.turn, play.angle_on(moment, 22, play_phrases.INTERCEPTION, passer=moment.other_name)
    for moment in play.new(Kind.STRAY_PASS):
        yield moment.turn, play.angle_on(moment, 13, play_phrases.STRAY_PASS, receiver=moment.other_name)
    for moment in play.new(Kind.RECOVERY):
        yield moment.turn, play.angle_on(moment, 14, play_phrases.RECOVERY)


def _bludger(play: Play) -> Iterator[TimedAngle]:
    stuns = play.new(Kind.STUN)
    in_the_chase = [stun for stun in angles.stuns_in_the_chase(play) if stun.turn >= play.first_new_turn]
    victims = list({stun.player.id: stun.player.name for stun in stuns}.values())
    if in_the_chase and play.coverage.is_whole:
        yield angles.seeker_stunned(play, in_the_chase[-1], 27)
    elif len(victims) > 1:
        players = in_words(victims)
        yield stuns[-1].turn, play.angle(10 + 2 * min(4, len(victims)), rough_phrases.STUNS, NORTH, players=players)
    elif stuns and stuns[-1].other:
        yield stuns[-1].turn, play.angle_on(stuns[-1], 12, rough_phrases.STUNNED_BY, beater=stuns[-1].other_name)


def _sighting(play: Play) -> Iterator[TimedAngle]:
    first = [moment for moment in play.new(Kind.SIGHTING) if moment.turn == play.match.spotted_on]
    if len(first) == 1:
        yield first[0].turn, play.angle_on(first[0], 34, snitch_phrases.SPOTTED)
    elif first:
        yield first[0].turn, play.angle_on(first[0], 34, snitch_phrases.BOTH_SPOTTED, rival=first[1].player.name)


def _possession(play: Play) -> Iterator[Angle]:
    """It goes without saying if the round's last play was the holder's own interception or save, which is told."""
    match = play.match
    if match.holder is None:
        yield play.angle(19, standing_phrases.LOOSE, NORTH, zone=match.loose)
        return
    holder = match.flyers[match.holder]
    plays = play.new(Kind.INTERCEPTION, Kind.PASS, Kind.STRAY_PASS, *GOALS, *SAVES)
    has_just_won_it = plays and plays[-1].kind in (Kind.INTERCEPTION, Kind.SAVE) and plays[-1].player.id == holder.id
    if holder.role is CHASER and holder.can_play(match.turn) and depth(holder.where, holder.side) == LINES[-1]:
        yield play.angle(30, standing_phrases.THREAT, holder.side, player=holder.name)
    elif not has_just_won_it:
        yield play.angle(19, standing_phrases.HOLDS, holder.side, player=holder.name)


def _snitch(play: Play) -> Iterator[Angle]:
    match, rules = play.match, play.rules
    grabs = len(play.all(Kind.GRAB))
    if grabs and play.coverage.is_whole:
        yield play.angle(25, snitch_phrases.STILL_FREE, NORTH, grabs=grabs)
    elif match.spotted_on:
        if not any(_sighting(play)):
            yield play.angle(20, snitch_phrases.SEEN_ON, NORTH, turn=match.spotted_on)
    elif snitch_present(match, rules):
        yield play.angle(21, snitch_phrases.SNITCH_OUT, NORTH, turn=match.turn)
    else:
        due = rules.snitch_first + appearance(match.turn, rules).number * (rules.snitch_stays + rules.snitch_away)
        phrase = snitch_phrases.SNITCH_AWAY if due <= rules.max_turns else snitch_phrases.SNITCH_GONE
        yield play.angle(2, phrase, NORTH, turn=due)
