"""A turn in progress: who has done what, and the dice, the log and the owls."""

from collections.abc import Callable, Iterator
from functools import partial

from league_xl.core.dice import Dice
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.turn_based.match_log import MatchLog
from league_xl.games.quidditch.action import Incident, Kind
from league_xl.games.quidditch.deeds import BEATER, CHASER, PASSES, Deed
from league_xl.games.quidditch.match import terms
from league_xl.games.quidditch.match.choosing import Act, Choice
from league_xl.games.quidditch.match.naming import player_in
from league_xl.games.quidditch.model import Flyer, Match
from league_xl.games.quidditch.orders import Plan, Reaction
from league_xl.games.quidditch.rules import Rules
from league_xl.games.quidditch.zones import Zone, distance, on_grid

OWLS = N_("Owls")
_NO_PLAN = Plan()
_USUAL_KEEP = {CHASER: 3, BEATER: 6}


class Turn:
    def __init__(self, match: Match, rules: Rules, dice: Dice, match_log: MatchLog) -> None:
        self.match = match
        self.rules = rules
        self.match_log = match_log
        self.number = match.turn
        self.match_dice = dice
        self.dice = dice.at("turn", match.turn)
        self.first = match.fixture.starting_side(match.turn)
        self.opening_pe = [player.pe for player in match.flyers]
        self.choices: dict[int, Choice] = {}
        """By side, those that still stand from the search for substitutions. A player who comes on voids them."""
        self.acts: list[Act] = []
        self.origins: dict[int, Zone] = {}
        """Where those who have moved came from."""
        self.active: set[int] = set()
        """Those who have not rested."""
        self.done: set[int] = set()
        """Those who have had their action, or a reaction in its place."""
        self.relocations: dict[int, Zone] = {}
        self.penalties: list[int] = []
        self.played_ball = False
        self.at_end: list[Callable[[], None]] = []
        """Effects that count only from the next turn."""
        self.incidents: list[Incident] = []

    def set_at_end(self, player: Flyer, field: str, value: int) -> None:
        self.at_end.append(partial(setattr, player, field, value))

    def name(self, player: Flyer) -> Message:
        return player_in(self.match_log, player)

    def log(self, rule: str, text: Message) -> None:
        self.match_log.add(self.number, rule, text)

    def show(
        self, kind: Kind, player: Flyer, other: Flyer | None = None, figure: int = 0, deed: Deed | None = None
    ) -> None:
        """Only what the log tells too."""
        if self.match_log.keeps_turns:
            self.incidents.append(Incident(kind, player.id, other.id if other else None, figure, deed))

    def owl(self, side: int, text: Message) -> None:
        self.match.secrets[side].owls.append((self.number, text))
        self.match_log.tell_side(side, OWLS, self.number, text)

    def plan(self, side: int) -> Plan:
        return self.match.secrets[side].plan or _NO_PLAN

    def pending(self, *deeds: Deed) -> Iterator[Act]:
        """The side with the initiative first, then in squad order. It looks at each player only when his time comes."""
        acts = [act for act in self.acts if act.deed in deeds]
        for act in sorted(acts, key=lambda act: (act.player.side != self.first, act.player.id)):
            if act.player.id not in self.done and act.player.zone:
                yield act

    def terms_now(self, act: Act, zones: int = 0) -> terms.Terms | None:
        """None if the turn has made it impossible. It is then skipped free of charge, and reported."""
        match, player, deed, target = self.match, act.player, act.deed, act.target
        if target:
            is_suitable = terms.suits(match, player, deed, target)
            if not (is_suitable and terms.in_range(match, player, deed, target, player.where, self.rules)):
                self.skip(act, msg("{target} was out of reach", target=target.name))
                return None
            zones = terms.span(match, player, deed, target, player.where)
        act_terms = terms.terms(match, player, deed, self.rules, target, zones)
        if act_terms.cost > player.pe:
            self.skip(act, msg("he had too little PE"))
            return None
        return act_terms

    def skip(self, act: Act, why: Message) -> None:
        text = msg("{player} could not {deed}: {why}.", player=act.player.name, deed=msg(act.deed), why=why)
        self.owl(act.player.side, text)

    def spend(self, player: Flyer, cost: int, *, action: bool = True) -> None:
        self.active.add(player.id)
        if action:
            self.done.add(player.id)
        self.change_pe(player, -cost)

    def change_pe(self, player: Flyer, change: int) -> None:
        player.pe = min(max(0, player.pe + change), self.rules.full_pe)

    def roll(self, player: Flyer, deed: Deed, handicap: int) -> tuple[bool, Message]:
        """Whether it succeeds, and the roll in words. It uses up his statuses."""
        sides, modifier, needed = terms.die_of(player, deed, self.opening_pe[player.id], self.number, self.rules)
        modifier += handicap
        die = self.dice.roll(sides, player.id, deed.name)
        player.shake_off()
        words = msg(
            "d{sides} is {die}{modifier:+} against {needed}", sides=sides, die=die, modifier=modifier, needed=needed
        )
        return die + modifier <= needed, words

    def attempt(self, player: Flyer, deed: Deed, act_terms: terms.Terms, target: Flyer | None = None) -> bool:
        """Pays, rolls and logs."""
        self.spend(player, act_terms.cost, action=deed is not Deed.DODGE)
        success, roll = self.roll(player, deed, act_terms.handicap)
        if not self.match_log.keeps_lines:
            return success
        aimed = N_("{deed} to {target}") if deed in PASSES else N_("{deed} on {target}")
        what = msg(aimed, deed=msg(deed), target=self.name(target)) if target else msg(deed)
        template = (
            N_("{player}: {what} for {pe} PE. {roll}: it works.")
            if success
            else N_("{player}: {what} for {pe} PE. {roll}: it fails.")
        )
        self.log(deed.rule, msg(template, player=self.name(player), what=what, pe=act_terms.cost, roll=roll))
        return success

    def reaction(self, player: Flyer) -> Reaction:
        """His row for this turn, or else for every turn, or else the usual."""
        for turn in (self.number, None):
            for reaction in self.plan(player.side).reactions:
                if reaction.player == player.name and reaction.turn == turn:
                    return reaction
        return Reaction(player.name)

    def reacts(self, player: Flyer, cost: int, on_failure: int = 0) -> bool:
        """A reaction takes the place of his action, and so allows only a short move."""
        reaction = self.reaction(player)
        flown = distance(self.origins.get(player.id, player.where), player.where)
        is_free = player.can_play(self.number) and player.id not in self.done and flown <= self.rules.short_move
        keep = _USUAL_KEEP.get(player.role, 0) if reaction.keep is None else reaction.keep
        can_afford = player.pe >= cost and max(0, player.pe - cost - on_failure) >= keep
        return is_free and reaction.reacts and can_afford

    def give_quaffle(self, player: Flyer) -> None:
        self.match.holder = player.id
        self.played_ball = True

    def drop_quaffle(self, zone: Zone) -> None:
        self.match.holder = None
        self.match.loose = on_grid(zone)
        self.played_ball = True

    def forfeit_quaffle(self, player: Flyer, rule: str) -> None:
        """To the nearest opposing chaser, and if possible to one who can play."""
        chasers = self.match.on_pitch(1 - player.side, CHASER)
        if not chasers:
            self.drop_quaffle(player.where)
            return
        fit = [chaser for chaser in chasers if chaser.can_play(self.number)]
        taker = min(fit or chasers, key=lambda chaser: distance(chaser.where, player.where))
        self.give_quaffle(taker)
        self.show(Kind.HANDOVER, taker, player)
        self.log(rule, msg("The Quaffle goes to {player}.", player=self.name(taker)))

    def bench(self, player: Flyer) -> None:
        if player.role is BEATER:
            self.match.beater_zones[player.side] = player.where
        player.zone = None
        player.shake_off()
