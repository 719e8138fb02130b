"""Players, clubs and the season, as they are stored."""

from dataclasses import dataclass, field
from enum import StrEnum

from league_xl.core.competition.cup import Tie
from league_xl.core.competition.divisions import Division
from league_xl.core.competition.honours import Honour as TeamHonour
from league_xl.core.i18n import N_, Message, msg
from league_xl.core.layout.page import Content
from league_xl.core.league_rules.house_rules import ExtraPoints
from league_xl.core.round import Team


class Zone(StrEnum):
    GK = N_("GK")
    SW = N_("SW")
    DF = N_("DF")
    MF = N_("MF")
    FW = N_("FW")

    @property
    def label(self) -> Message:
        return msg(self.value)


GK, SW, DF, MF, FW = ZONES = tuple(Zone)
KEEPERS = (GK, SW)
FIELD = (DF, MF, FW)
Points = dict[Zone, int]
Lineup = dict[str, Zone]
"""The zone of each player who plays, by id."""


@dataclass(frozen=True)
class Offence:
    """A card: its disciplinary points (PD), and how many more matches they are held for."""

    pd: int
    matches_left: int


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    position: Zone
    level: int
    age: int = 1
    trainee_matches: int = 0
    """Matches still to play before he is formed."""
    libero_matches: int = 0
    """Matches still to play as SW before he is formed as one."""
    qualified: tuple[Zone, ...] = ()
    """The other zones that he has learnt to play without loss."""
    foreign_matches: Points = field(default_factory=dict)
    """This season's matches in each zone that he is still learning."""
    offences: tuple[Offence, ...] = ()
    banned: int = 0
    injured: int = 0
    excluded: bool = False
    wait: int = 0
    """Matches before he may move to another club."""
    bought_trainee: bool = False
    """Until he gets a training point, he sells for less than he cost."""
    sold_by: tuple[int, ...] = ()
    """The clubs that have sold him this season."""
    just_lost: int | None = None
    """The levels that ageing took at the season's last break. None again once the next season opens."""
    released_by: int = 0
    """While the federation holds him: the liquidated club that he came from."""

    @property
    def pd(self) -> int:
        return sum(offence.pd for offence in self.offences)

    @property
    def available(self) -> bool:
        return not (self.banned or self.injured or self.excluded)


@dataclass(frozen=True)
class Wishes:
    """What a coach has asked for beyond one round."""

    round: int = 0
    away_until: int = -1
    rebuild: bool = False
    new_name: str = ""

    def of(self, team: Team) -> "Wishes":
        """They do not bind his successor."""
        return self if self.round >= team.coached_since else Wishes()


@dataclass(frozen=True)
class Club:
    id: int
    division: Division
    lot: int = 0
    """Drawn for the season: the last tie-break."""
    players: tuple[Player, ...] = ()
    recruited: int = 0
    """Numbers the club's new players, so that one club's orders never shift another's ids."""
    trainees_found: int = 0
    trainees_due: int = 0
    """Trainees that it must still take, having sold its way below a full team."""
    motivation_used: int = 0
    last_lineup: Lineup = field(default_factory=dict)
    last_trap: bool = False
    missed: tuple[int, ...] = ()
    """The rounds for which it owed orders and sent none."""
    founded: int = 0
    """The round in which its squad entered the league."""
    wishes: Wishes = Wishes()


class Phase(StrEnum):
    FOUNDING = N_("Founding")
    LEAGUE = N_("League")
    CUP = N_("Cup")
    FRIENDLY = N_("Friendly")
    """A match, never a whole round."""
    BREAK = N_("Break")
    AUCTION = N_("Auction")


@dataclass(frozen=True)
class Day:
    round: int
    phase: Phase
    half: int = 1
    number: int = 0
    """Which matchday, cup round or round of bidding."""
    of: int = 0
    leg: int = 0
    """0 for a single match."""
    catch_up: bool = False
    """A day for postponed league matches. Its number is that of the matchday before it."""

    @property
    def decides_ties(self) -> bool:
        """A cup day with no further leg to come, so it may end in penalties."""
        return self.phase is Phase.CUP and self.leg != 1

    @property
    def ends_season(self) -> bool:
        return self.half == 2 and self.phase in (Phase.BREAK, Phase.AUCTION)


@dataclass(frozen=True)
class Fixture:
    round: int
    home: int
    away: int
    phase: Phase = Phase.LEAGUE
    neutral: bool = False
    postponed_from: int = 0
    """The matchday that it belongs to, if it is played on a catch-up day."""


@dataclass(frozen=True)
class Cards:
    """One team's, in one match."""

    bookings: int
    sendings_off: int


@dataclass(frozen=True)
class Result:
    round: int
    home: int
    away: int
    home_goals: int
    away_goals: int
    home_fair_play: int = 0
    away_fair_play: int = 0
    phase: Phase = Phase.LEAGUE
    awarded: tuple[int, int] | None = None
    lost_by_both: bool = False
    """By a ruling. The awarded score is then 0-0."""
    imported_cards: tuple[Cards | None, Cards | None] = (None, None)
    """The home team's and the away team's, if the office gave them. A match played here has them in its report."""

    @property
    def score(self) -> tuple[int, int]:
        """The one that counts. Gates go by the goals as they were scored."""
        return self.awarded or (self.home_goals, self.away_goals)


@dataclass(frozen=True)
class Lot:
    """A player at auction."""

    number: int
    player: Player
    reserve: int
    seller: int | None = None
    """None for the federation."""
    fallback: int = 0
    """What the federation pays the seller if nobody bids."""
    leader: int | None = None
    bid: int = 0

    @property
    def minimum(self) -> int:
        return max(self.reserve, self.bid + 1)


@dataclass(frozen=True)
class Honour(TeamHonour):
    player: str = ""
    major: bool = False
    """A division's title or the cup, as against an award."""

    @property
    def cells(self) -> tuple[Content, ...]:
        return *super().cells, self.player


@dataclass(frozen=True)
class Finish:
    """A club's row in a past season's table."""

    season: int
    division: Division
    rank: int
    team: str
    points: int
    fate: str = ""


@dataclass(frozen=True)
class Scorer:
    name: str
    team: int
    goals: int


@dataclass(frozen=True)
class ImportedFairPlay:
    """What the Teams tab gave a club's fair-play points, beyond the cards of its imported matches."""

    team: int
    phase: Phase
    half: int
    points: int


PlayerCounts = dict[str, dict[str, int]]
"""By division, then by player's id."""


@dataclass(frozen=True)
class State:
    season: int
    clubs: dict[int, Club]
    days: tuple[Day, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    results: tuple[Result, ...] = ()
    ties: tuple[Tie, ...] = ()
    """In the order of the bracket."""
    lots: tuple[Lot, ...] = ()
    released: tuple[Player, ...] = ()
    """Players of liquidated clubs, until they are bought at auction or retire."""
    goals: PlayerCounts = field(default_factory=dict)
    kept_goal: PlayerCounts = field(default_factory=dict)
    conceded: PlayerCounts = field(default_factory=dict)
    honours: tuple[Honour, ...] = ()
    finishes: tuple[Finish, ...] = ()
    extra_points: tuple[ExtraPoints, ...] = ()
    from_fixtures_tab: bool = False
    """The season's matches are those of the office's Fixtures tab."""
    imported_before: int = 0
    """The rounds before this one were played before the league moved in."""
    imported_scorers: dict[str, Scorer] = field(default_factory=dict)
    """By player's id. `goals` counts these too."""
    imported_fair_play: tuple[ImportedFairPlay, ...] = ()

    @property
    def is_first_season(self) -> bool:
        """The first that is played here, whatever its number."""
        return not self.finishes

    def day(self, round_: int) -> Day:
        return self.days[round_ - self.days[0].round]

    def played(self, phase: Phase, half: int | None = None) -> list[Result]:
        """The results of one competition, in one half of the season or in both."""
        results = [result for result in self.results if result.phase is phase]
        if half is None:
            return results
        return [result for result in results if self.day(result.round).half == half]
