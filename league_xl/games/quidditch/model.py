"""Squads, and a match as it stands between two turns."""

from dataclasses import dataclass, field

from league_xl.core.frozen import changed
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.turn_based import model
from league_xl.games.quidditch.deeds import BEATER, CHASER, KEEPER, SEEKER, Role, Skill
from league_xl.games.quidditch.orders import Plan, Player
from league_xl.games.quidditch.zones import CENTRE, GOALS, RESTARTS, Zone

SIDE_NAMES = (N_("North"), N_("South"))
STARTS = {KEEPER: GOALS, CHASER: RESTARTS, BEATER: RESTARTS, SEEKER: ("B2", "D6")}
_TAGGED = (N_("{name} (N)"), N_("{name} (S)"))


@dataclass(frozen=True)
class Squad:
    players: tuple[Player, ...]
    lineup: tuple[str, ...] = ()
    """The last one used."""


@dataclass
class Flyer:
    """A player in a match. Each `_until` is the last turn that it lasts."""

    id: int
    side: int
    player: Player
    pe: int
    zone: Zone | None = None
    """None on the bench."""
    turns: int = 0
    stunned_until: int = 0
    locked_until: int = 0
    clubbed_until: int = 0
    off_until: int = 0
    harassed_until: dict[Skill, int] = field(default_factory=dict)
    unsettled: bool = False
    encouraged: bool = False
    rallied: int = 0
    grabbed: bool = False
    studied_on: int = 0
    reads_on: int = 0
    assisted_on: int = 0

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def role(self) -> Role:
        return self.player.role

    @property
    def label(self) -> Message:
        return msg(_TAGGED[self.side], name=self.name)

    @property
    def where(self) -> Zone:
        """For a player on the bench, where his role starts a match."""
        return self.zone or STARTS[self.role][self.side]

    def stunned(self, turn: int) -> bool:
        return self.stunned_until >= turn

    def sidelined(self, turn: int) -> bool:
        """Lost turns begin with the turn after the one that caused them, so they are set only as it ends."""
        return (
            self.stunned_until >= turn
            or self.locked_until >= turn
            or self.clubbed_until >= turn
            or self.off_until >= turn
        )

    def can_play(self, turn: int) -> bool:
        return self.zone is not None and not self.sidelined(turn)

    def skill(self, skill: Skill, turn: int) -> int:
        return 0 if self.harassed_until.get(skill, 0) >= turn else self.player.skills[skill]

    def shake_off(self) -> None:
        """These last until his next roll, or until he leaves the pitch."""
        self.unsettled = self.encouraged = self.grabbed = False
        self.rallied = 0


@dataclass
class Secrets:
    """What only one side knows."""

    plan: Plan | None = None
    low: int = 1
    high: int = 1
    """With `low`: what the Snitch's number can still be."""
    ruled_out: dict[int, list[Zone]] = field(default_factory=dict)
    """For each appearance of the Snitch, where it is not."""
    saw_snitch: bool = False
    owls: list[tuple[int, Message]] = field(default_factory=list)


@dataclass
class Match(model.Match):
    flyers: list[Flyer] = field(default_factory=list)
    lineups: list[tuple[str, ...]] = field(default_factory=list)
    score: list[int] = field(default_factory=lambda: [0, 0])
    holder: int | None = None
    loose: Zone = CENTRE
    """Where the Quaffle is while nobody holds it."""
    stalled: int = 0
    bludger: Zone = CENTRE
    natural: int | None = None
    beater_zones: list[Zone] = field(default_factory=lambda: list(RESTARTS))
    has_rallied: list[bool] = field(default_factory=lambda: [False, False])
    spotted_on: int = 0
    spotted_in: str = ""
    catcher: int | None = None
    snitch: Zone | None = None
    """Set once it is spotted, and secret for one more turn."""
    secrets: list[Secrets] = field(default_factory=list)
    withheld: list[model.LogEntry] = field(default_factory=list)
    """Published when the match ends."""

    @property
    def quaffle(self) -> Zone:
        return self.loose if self.holder is None else self.flyers[self.holder].where

    def on_pitch(self, side: int, role: Role | None = None) -> list[Flyer]:
        playing = [flyer for flyer in self.flyers if flyer.side == side and flyer.zone]
        return [flyer for flyer in playing if flyer.player.role is role] if role else playing

    def on_bench(self, side: int, role: Role) -> list[Flyer]:
        return [flyer for flyer in self.flyers if flyer.side == side and not flyer.zone and flyer.role is role]

    def snitch_for(self, side: int | None) -> Zone | None:
        """Its zone, if that side knows it. None stands for the public."""
        is_public = self.turn > self.spotted_on + 1 or self.verdict
        has_seen_it = side is not None and self.secrets[side].saw_snitch
        return self.snitch if is_public or has_seen_it else None

    def seen_by(self, side: int | None) -> "Match":
        secrets = [kept if owner == side else Secrets() for owner, kept in enumerate(self.secrets)]
        return changed(self, snitch=self.snitch_for(side), secrets=secrets, withheld=[])


@dataclass(frozen=True)
class State(model.State):
    squads: dict[int, Squad]
    matches: tuple[Match, ...] = ()
    previous: tuple[Match, ...] = ()
