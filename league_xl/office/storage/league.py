"""What the record keeps: the league as the office last described it, and each step that it took.

The record is the JSON of these dataclasses, so a field's name cannot change without a migration.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from league_xl.core.dice import Dice
from league_xl.core.game import AnyGame
from league_xl.core.gazette.colours import Colours
from league_xl.core.gazette.history import History
from league_xl.core.gazette.press import Editorial, Piece
from league_xl.core.i18n import Message, _
from league_xl.core.league_rules.house_rules import HouseRule
from league_xl.core.money.ledger import Entry
from league_xl.core.money.seals import in_fours
from league_xl.core.orders.tables import Stored
from league_xl.core.round import GAME_MASTER, GAME_MASTER_NAME, Context, Note, Team
from league_xl.core.rulings import LateSheet, Ruling, Undo, Verb
from league_xl.core.settings import Change, Figure, completed
from league_xl.core.typed_words import fold, folds
from league_xl.sheets.master.season import PublicTab


def clock(zone: str) -> ZoneInfo | None:
    """None is this computer's."""
    return ZoneInfo(zone) if zone else None


@dataclass(frozen=True)
class Member:
    """An undo takes back the team alone, so that a key which has been stopped stays stopped."""

    team: Team
    coach: str = ""
    email: str = ""
    language: str = ""
    coaches: int = 1
    """How many coaches the team has had. Each has his own key."""
    since: int = 0
    """The present coach's first round."""
    former_email: str = ""
    """The address that the team had when its key was last stopped."""
    handovers: tuple[str, ...] = ()
    """The rulings that have stopped a key, so that none does it again after an undo."""
    aliases: tuple[str, ...] = ()
    """Names that an undo has taken back. The office and the sheets may still bear them."""
    also_called: tuple[str, ...] = ()
    """The other spellings that the office had for it when the league moved in."""
    colours: Colours | None = None
    colours_typed: str = ""
    """As the office has them."""
    by_computer: bool = False
    """As the office has it. The team follows suit from the round `since`."""
    takeovers: dict[int, bool] = field(default_factory=dict)
    """The rounds from which the computer has played the team (True), or has stopped playing it."""


@dataclass(frozen=True)
class ReceivedFile:
    """A file, or one sheet of a mail, that was in the inbox when a round was played."""

    file: str
    digest: str
    used_for: int | None = None
    """The seat whose orders it gave."""
    held: bool = False
    """It is for a later round, and stayed in the inbox."""
    part: int = 0
    """Its number among the sheets of its file."""
    block: str = ""
    """The fingerprint of orders as text, by which a later mail's quotation of them is known."""

    @property
    def identity(self) -> str:
        """The same as that of the `InboxItem`, whatever the file is called."""
        return f"{self.digest}/{self.part}"


@dataclass(frozen=True)
class Step:
    """A round with the rulings before it, some rulings alone, or the opening of the league."""

    round: int | None
    """The last one played."""
    season: int
    next_round: int
    cash: dict[int, int]
    version: str
    settings: dict[str, Figure]
    teams: tuple[Team, ...]
    office: dict[str, Stored]
    competitions: dict[int, str] = field(default_factory=dict)
    played: bool = False
    rulings: tuple[Ruling, ...] = ()
    teams_before: tuple[Team, ...] = ()
    """As the rulings found them, if there were any."""
    options: tuple[str, ...] = ()
    receipts: tuple[ReceivedFile, ...] = ()
    alerts: tuple[Message, ...] = ()
    missed: tuple[int, ...] = ()
    repaired: tuple[int, ...] = ()
    excused: tuple[int, ...] = ()
    """These three list seats."""
    again: bool = False
    """The round had been played before, and taken back."""
    notes: dict[int, tuple[Note, ...]] = field(default_factory=dict)
    serials: dict[int, str] = field(default_factory=dict)
    """What each seat's next workbook remembers of the last round. See `Serial`."""
    house_rules: tuple[HouseRule, ...] = ()
    exempt: tuple[int, ...] = ()
    """The seats whose sheet was neither in time nor missed. See `Context.exempt`."""
    press: tuple[Piece, ...] = ()
    """With any that a ruling withheld, in case the round is played again without that ruling."""
    printed: tuple[int, ...] = ()
    """The seats whose piece was printed when the round was played. See `Context.printed`."""
    history: History | None = None
    """Only for a season's last round: that season's and all before it."""

    @property
    def held(self) -> set[str]:
        """The identities of the sheets that stayed in the inbox, for a later round."""
        return {receipt.identity for receipt in self.receipts if receipt.held}

    def context(self, round_: int, cash: Mapping[int, int]) -> Context:
        """With the office that this step had, but for the deadlines."""
        teams = {team.id: team for team in self.teams}
        return Context(round_, self.settings, teams, cash, {}, self.competitions, self.office, self.house_rules)

    def brought_up_to(self, game: AnyGame) -> "Step":
        """With the settings that have been added to the game since it was stored."""
        return replace(self, settings=completed(self.settings, game.settings))


@dataclass(frozen=True)
class GameData:
    """The parts of a step whose types belong to the game, and its ledger entries."""

    state: Any
    orders: Mapping[int, Any] = field(default_factory=dict)
    events: Sequence[Any] = ()
    entries: Sequence[Entry] = ()
    closing: Any = None


@dataclass(frozen=True)
class League:
    game: str
    names: tuple[str, ...]
    """Its name last, after any that it had before: sheets that bear those still count."""
    language: str
    secret: str
    members: dict[int, Member]
    settings: dict[str, Figure]
    changes: tuple[Change, ...] = ()
    deadlines: dict[int, datetime] = field(default_factory=dict)
    competitions: dict[int, str] = field(default_factory=dict)
    public_tabs: tuple[PublicTab, ...] = ()
    office: dict[str, Stored] = field(default_factory=dict)
    rulings: tuple[Ruling, ...] = ()
    undos: tuple[Undo, ...] = ()
    replays: dict[int, Step] = field(default_factory=dict)
    """The rounds that have been taken back, as they were played."""
    carried: tuple[Ruling, ...] = ()
    """The rulings that were taken back with them."""
    exported: int = 0
    """The last season whose secret has been given out."""
    zone: str = ""
    late_sheets: tuple[LateSheet, ...] = ()
    started: date | None = None
    """Version 0.1.0 did not keep it."""
    as_started: dict[str, str] = field(default_factory=dict)
    """The office's cells that only `start` reads."""
    first_season: int = 1
    """The record has nothing of those before it."""
    house_rules: tuple[HouseRule, ...] = ()
    """Those that have stopped too."""
    first_round: int = 0
    """No earlier one has a gazette. Version 0.1.0 did not keep it."""
    editorials: tuple[Editorial, ...] = ()
    pieces: dict[int, dict[int, str]] = field(default_factory=dict)
    """The digests of each round's `Step.press`, by seat."""
    revised: dict[int, int] = field(default_factory=dict)
    """The rounds whose press has changed, each with the round that was then to be played."""
    days_between_rounds: int | None = None
    play_at_deadline: bool = False
    rhythm_rounds: tuple[int, ...] = ()
    """The rounds whose deadline has followed from `days_between_rounds`. The others are on the Calendar tab."""

    @property
    def name(self) -> str:
        return self.names[-1]

    def seat_name(self, seat: int) -> str:
        return _(GAME_MASTER_NAME) if seat == GAME_MASTER else self.members[seat].team.name

    @property
    def calendar_deadlines(self) -> dict[int, datetime]:
        by_rhythm = set(self.rhythm_rounds)
        return {round_: deadline for round_, deadline in self.deadlines.items() if round_ not in by_rhythm}

    def with_calendar(self, typed: Mapping[int, datetime]) -> "League":
        """With the deadlines of the Calendar tab, which override those of the rhythm."""
        kept = {round_: self.deadlines[round_] for round_ in self.rhythm_rounds if round_ not in typed}
        return replace(self, deadlines={**typed, **kept}, rhythm_rounds=tuple(kept))

    def is_late(self, round_: int, moment: datetime) -> bool:
        """A deadline includes its own minute. When the clocks change and it could mean two moments, it is the later."""
        if round_ not in self.deadlines:
            return False
        deadline = self.deadlines[round_].replace(tzinfo=clock(self.zone))
        return moment.timestamp() >= max(deadline.timestamp(), deadline.replace(fold=1).timestamp()) + 60

    def has_time_left(self, round_: int, now: datetime) -> bool:
        return round_ in self.deadlines and not self.is_late(round_, now)

    def time_text(self, moment: datetime) -> str:
        """A time with no zone is on the league's clock already."""
        if moment.tzinfo:
            moment = moment.astimezone(clock(self.zone))
        text = f"{moment:%Y-%m-%d %H:%M}"
        return f"{text} ({self.zone})" if self.zone else text

    def deadline_text(self, round_: int) -> str:
        return self.time_text(self.deadlines[round_]) if round_ in self.deadlines else ""

    def language_of(self, seat: int) -> str:
        if seat == GAME_MASTER:
            return self.language
        return self.members[seat].language or self.language

    def colours_of(self, team: int) -> Colours | None:
        return self.members[team].colours if team in self.members else None

    def hides_press(self, team: int, round_: int) -> bool:
        """Whether a ruling that is in force does."""
        return team in _hidden_by(self.rulings, round_)

    def hidden_press(self, round_: int) -> set[int]:
        """The teams whose piece must not be shown. An undo does not bring one back, though it takes back the ruling."""
        return _hidden_by((*self.rulings, *self.carried), round_)

    def with_revised(self, rounds: Iterable[int], next_round: int) -> "League":
        """Once the press of those rounds has changed. Only a round that has been played has an edition to revise."""
        return replace(self, revised=self.revised | {round_: next_round for round_ in rounds if round_ < next_round})

    def keys(self, seat: int) -> list[str]:
        """One for each coach that the seat has had. Only the last is valid."""
        coaches = 1 if seat == GAME_MASTER else self.members[seat].coaches
        return [in_fours(Dice(self.secret).digest("key", self.names[0], seat, n + 1), 4) for n in range(coaches)]

    def key(self, seat: int) -> str:
        return self.keys(seat)[-1]

    @property
    def seats(self) -> dict[str, int]:
        """By folded name, former ones included."""
        aliases = {fold(name): seat for seat, member in self.members.items() for name in member.aliases}
        teams = {fold(name): seat for seat, member in self.members.items() for name in member.team.names}
        return {**dict.fromkeys(folds(GAME_MASTER_NAME), GAME_MASTER), **aliases, **teams}

    @property
    def withdrawn(self) -> set[int]:
        return {ruling.team for ruling in self.rulings if ruling.verb is Verb.WITHDRAW}

    @property
    def has_an_address(self) -> bool:
        """Whether any team has, other than the computer's."""
        return any(member.email for member in self.members.values() if not member.by_computer)

    @property
    def is_played_without_mail(self) -> bool:
        """The computer has some teams, and the people, often only one, have no address."""
        return any(member.by_computer for member in self.members.values()) and not self.has_an_address

    def reissues(self, round_: int) -> int:
        """How often a round's sheets have been overtaken by an undo of the round before."""
        return sum(undo.round == round_ - 1 for undo in self.undos)

    def last_undo(self, round_: int) -> Undo:
        return next(undo for undo in reversed(self.undos) if undo.round == round_)

    def replayed(self, round_: int, new_sheets: tuple[int, ...], *, new_office: bool) -> "League":
        """Once a round that was taken back has been played again. Its undo then lists what was different."""
        last = self.last_undo(round_)
        completed_undo = replace(last, new_sheets=new_sheets, new_office=new_office)
        return replace(
            self,
            undos=tuple(completed_undo if undo is last else undo for undo in self.undos),
            replays={other: step for other, step in self.replays.items() if other != round_},
        )

    def with_teams(self, teams: Mapping[int, Team]) -> "League":
        members = {seat: replace(member, team=teams.get(seat, member.team)) for seat, member in self.members.items()}
        return replace(self, members=members)

    def context(self, round_: int, cash: Mapping[int, int]) -> Context:
        teams = {seat: member.team for seat, member in self.members.items()}
        return Context(
            round_, self.settings, teams, cash, self.deadlines, self.competitions, self.office, self.house_rules
        )


def _hidden_by(rulings: Iterable[Ruling], round_: int) -> set[int]:
    return {ruling.team for ruling in rulings if ruling.verb is Verb.HIDE_PRESS and ruling.round == round_}


@dataclass(frozen=True)
class FileMove:
    """A received file that is to leave the inbox for a round's folder, or to come back from it."""

    round: int
    file: str
    digest: str
    back: bool = False


def moves_of(step: Step, *, back: bool) -> list[FileMove]:
    """A mail stays in the inbox while any of its sheets is held."""
    held = {receipt.digest for receipt in step.receipts if receipt.held}
    files = dict.fromkeys((receipt.file, receipt.digest) for receipt in step.receipts if receipt.digest not in held)
    return [FileMove(step.next_round - 1, file, digest, back) for file, digest in files]
