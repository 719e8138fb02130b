"""Fouls, and what the referee does about them."""

from functools import partial

from league_xl.core.i18n import Message, msg, nmsg
from league_xl.games.quidditch.deeds import LONE_FOULS, Deed, Skill
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.choosing import Act, expected_terms
from league_xl.games.quidditch.match.turn import Turn
from league_xl.games.quidditch.model import Flyer


def unseen(turn: Turn, player: Flyer, foul: Deed) -> bool:
    """Rolls for the referee (quidditch-17). A foul that he sees has no effect, and is punished here."""
    die, rules = turn.dice.roll(100, player.id, "referee"), turn.rules
    facts: dict[str, int | str | Message] = {
        "player": player.label,
        "foul": msg(foul),
        "die": die,
        "odds": rules.foul_seen,
    }
    if die > rules.foul_seen:
        turn.log(foul.rule, msg("{player}: {foul}, unseen (d100 is {die} against {odds}).", **facts))
        return True
    if foul in (Deed.TAIL_GRAB, Deed.BROOM_LOCK):
        punishment = msg("A penalty is given")
    elif foul is Deed.CLUB:
        punishment = msg("He is off for the match")
    else:
        punishment = nmsg("He is off for {n} turn", "He is off for {n} turns", rules.of(foul, "off"))
    turn.log(
        foul.rule,
        msg("{player}: {foul}, seen (d100 is {die} against {odds}). {punishment}.", **facts, punishment=punishment),
    )
    if foul in (Deed.TAIL_GRAB, Deed.BROOM_LOCK):
        turn.penalties.append(1 - player.side)
        return False
    if turn.match.holder == player.id:
        turn.forfeit_quaffle(player, foul.rule)
    player.off_until = rules.max_turns if foul is Deed.CLUB else turn.number + rules.of(foul, "off")
    turn.bench(player)
    return False


def lone_fouls(turn: Turn) -> None:
    """With the check of a carry, whose pass is paid for even when it is void."""
    for act in turn.pending(*LONE_FOULS, Deed.PASS):
        if act.rider is Deed.CARRY:
            cost = expected_terms(turn.match, act, turn.rules).cost
            if terms.has_ball(turn.match, act.player) and not unseen(turn, act.player, Deed.CARRY):
                turn.spend(act.player, cost)
        elif act.deed is not Deed.PASS and turn.terms_now(act) is not None:
            turn.spend(act.player, 0)
            if unseen(turn, act.player, act.deed):
                turn.log(act.deed.rule, _effect(turn, act, act.target or act.player))


def _effect(turn: Turn, act: Act, victim: Flyer) -> Message:
    rules, who = turn.rules, victim.label
    match act.deed:
        case Deed.POTION | Deed.ELBOW:
            turn.change_pe(victim, rules.potion_gain if act.deed is Deed.POTION else -rules.elbow_loss)
            return msg("{player} has {pe} PE.", player=who, pe=victim.pe)
        case Deed.TAIL_GRAB:
            victim.grabbed = True
            return msg("{player} will roll a d30 next.", player=who)
        case Deed.HARASS:
            skill, last = Skill(act.choice), turn.number + rules.harass_turns
            turn.from_next_turn.append(partial(victim.harassed_until.update, {skill: last}))
            return msg(
                "{player} is without {skill} until turn {turn} is over.", player=who, skill=msg(skill), turn=last
            )
    timer, turns = (
        ("locked_until", rules.lock_turns) if act.deed is Deed.BROOM_LOCK else ("clubbed_until", rules.club_turns)
    )
    turn.from_next_turn.append(partial(setattr, victim, timer, turn.number + turns))
    return msg("{player} cannot play again until turn {turn} is over.", player=who, turn=turn.number + turns)
