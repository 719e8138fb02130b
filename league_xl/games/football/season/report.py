"""A club's private news. It never gives shots by zone, which would reveal the opponent's totals."""

from collections.abc import Iterator, Sequence

from league_xl.core.i18n import Message, listed, msg, nmsg
from league_xl.core.round import Note
from league_xl.games.football.events import Happening, Incident, Match
from league_xl.games.football.match.lineup import bonus
from league_xl.games.football.match.play import Side
from league_xl.games.football.match.repair import named_pools
from league_xl.games.football.model import SW, Club, Zone
from league_xl.games.football.orders import Recruit
from league_xl.games.football.rules import Rules
from league_xl.games.football.season.round_draft import RESULT, TEAM
from league_xl.games.football.wording import absence


def new_squad(recruits: Sequence[Recruit]) -> Iterator[Message]:
    for zone in Zone:
        if names := listed(f"{recruit.name} {recruit.level}" for recruit in recruits if recruit.position is zone):
            yield msg("New at {zone}: {players}.", zone=zone.label, players=names)


def team_notes(side: Side, rules: Rules) -> Iterator[Note]:
    for zone in Zone:
        starters = [starter for starter in side.starters if starter.zone is zone]
        if not starters and zone is SW:
            continue
        heading = msg("{zone} {total}: ", zone=zone.label, total=side.totals[zone])
        parts = [
            msg("{name} {level}", name=starter.player.name, level=starter.level)
            for starter in starters
            if starter.player
        ]
        if stand_ins := len(starters) - len(parts):
            parts.append(nmsg("{n} federation stand-in", "{n} federation stand-ins", stand_ins))
        parts += [
            msg("{points} +{count}", points=msg(name), count=points[zone])
            for name, points in named_pools(side.tactics).items()
            if zone in points
        ]
        yield Note(TEAM, msg("{zone}{parts}.", zone=heading, parts=_series(parts)))
        full = sum(starter.level for starter in starters) + bonus(side.tactics, zone, rules)
        if full > side.totals[zone]:
            cut = msg(
                "{zone} was cut from {full} to {total} by the balance rule.",
                zone=zone.label,
                full=full,
                total=side.totals[zone],
            )
            yield Note(TEAM, cut)
    yield Note(TEAM, msg("You played the offside trap.") if side.tactics.trap else msg("No offside trap."))


def _series(parts: Sequence[Message]) -> Message:
    return parts[0] if len(parts) == 1 else msg("{first}, {rest}", first=parts[0], rest=_series(parts[1:]))


def who(incident: Incident) -> Message:
    return msg("{name}", name=incident.name) if incident.player else msg("Federation stand-in")


def match_notes(match: Match, names: dict[int, str]) -> Iterator[Note]:
    home_goals, away_goals = match.score
    yield Note(
        RESULT,
        msg(
            "{home} {home_goals} - {away_goals} {away}. Shots: {home_shots} - {away_shots}.",
            home=names[match.home],
            away=names[match.away],
            home_goals=home_goals,
            away_goals=away_goals,
            home_shots=match.home_shots,
            away_shots=match.away_shots,
        ),
    )
    for incident in match.incidents:
        subject = msg("{what}: {name} ({team})", what=msg(incident.what), name=who(incident), team=names[incident.team])
        if incident.what is Happening.INJURY:
            yield Note(RESULT, msg("{subject}.", subject=subject))
        else:
            yield Note(RESULT, msg("Minute {minute}. {subject}.", minute=incident.minute or 0, subject=subject))
    if match.shootout:
        home, away = match.penalties
        yield Note(RESULT, msg("Penalties: {home} - {away}.", home=home, away=away))


def squad_news(before: Club, after: Club) -> Iterator[Message]:
    for old, new in zip(before.players, after.players, strict=True):
        if reason := absence(new):
            yield msg("{name} is {reason}.", name=new.name, reason=reason)
        elif not old.available:
            yield msg("{name} can play again.", name=new.name)
        if new.level > old.level:
            yield msg("{name} is formed, at level {level}.", name=new.name, level=new.level)
        elif old.libero_matches and not new.libero_matches:
            yield msg("{name} is now formed as a SW.", name=new.name)
        if new.qualified != old.qualified:
            yield msg("{name} now plays {zone} without loss.", name=new.name, zone=new.qualified[-1].label)


def scouted(side: Side, name: str) -> Message:
    totals = {
        zone.value: max(0, sum(starter.level for starter in side.starters if starter.zone is zone)) for zone in Zone
    }
    return msg("{team}: GK {GK}, SW {SW}, DF {DF}, MF {MF}, FW {FW}.", team=name, **totals)
