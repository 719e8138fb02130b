"""A page for each team, and the list of them. A game never knows a coach, so neither can name one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from league_xl.core.gazette.edition import Gazette
from league_xl.core.gazette.history import Balance, Feat
from league_xl.core.gazette.news import Place, Story, TeamSeason
from league_xl.core.i18n import _, nmsg
from league_xl.core.round import Team
from league_xl.core.typed_words import fold
from league_xl.sheets.master.accounts import LEDGER
from league_xl.sheets.master.gazette_blocks import movement
from league_xl.sheets.master.workbook import Master
from league_xl.site.addresses import TEAMS, edition_address, team_address
from league_xl.site.rendering import Site
from league_xl.site.tabs.addresses import entry_anchor, tab_addresses
from league_xl.site.team_accounts import open_statements


@dataclass(frozen=True)
class Standing:
    table: str
    rank: int
    place: Place

    @property
    def points(self) -> str:
        return str(nmsg("{n} point", "{n} points", self.place.points))

    @property
    def movement(self) -> str:
        return movement(self.rank, self.place.rank_before)


@dataclass
class Profile:
    """What the gazette says of one team."""

    team: Team
    season: TeamSeason
    standing: Standing | None = None
    """None until it has a place in a table that has results."""
    stories: list[Story] = field(default_factory=list)
    records: list[Feat] = field(default_factory=list)

    @property
    def status(self) -> str:
        if self.team.left:
            return _("Has left the league")
        if self.team.waiting:
            return _("Waiting to join the league")
        return _("Leaves when the season ends") if self.team.leaving else ""

    @property
    def played_by(self) -> str:
        return _("Played by the computer") if self.team.by_computer and not self.team.left else ""


def team_pages(site: Site, master: Master, seasons: Mapping[int, int]) -> dict[str, str]:
    """By address. `seasons` has each round that has an edition."""
    gazette = site.gazette
    profiles, statements = _profiles(gazette), open_statements(master.season)
    editions = {round_: edition_address(round_) for round_ in seasons}
    alphabetical = sorted(gazette.teams, key=lambda team: fold(gazette.teams[team].name))
    order = {team: number for number, team in enumerate(alphabetical)}
    ledger = tab_addresses(master).get(_(LEDGER.tab))
    headers = _balance_headers(gazette)
    pages = {TEAMS: site.page("teams.html", TEAMS, _("Teams"), groups=_groups(gazette, profiles, alphabetical))}
    for team, profile in profiles.items():
        address = team_address(profile.team)
        balances: Mapping[int, Balance] = gazette.history.head_to_head.get(team, {})
        pages[address] = site.page(
            "team.html",
            address,
            profile.team.name,
            profile=profile,
            balances={opponent: balances[opponent] for opponent in sorted(balances, key=order.__getitem__)},
            balance_headers=headers,
            statement=statements.get(team),
            editions=editions,
            ledger=ledger,
            entry_anchor=entry_anchor,
        )
    return pages


def _profiles(gazette: Gazette) -> dict[int, Profile]:
    """Each of the gazette's lists is read once, and not once for each team."""
    news = gazette.news
    profiles = {number: Profile(team, news.teams.get(number, TeamSeason())) for number, team in gazette.teams.items()}
    for table in news.tables:
        if any(place.played for place in table.places):
            for rank, place in enumerate(table.places, 1):
                profiles[place.team].standing = Standing(table.title, rank, place)
    for story in news.stories:
        for team in story.teams:
            profiles[team].stories.append(story)
    for feat in gazette.history.records.values():
        profiles[feat.team].records.append(feat)
    return profiles


def _balance_headers(gazette: Gazette) -> tuple[str, str, str]:
    """In a race, a team has no one opponent."""
    outings = (outing for season in gazette.news.teams.values() for outing in (season.next, *season.outings) if outing)
    if next((outing.opponent is None for outing in outings), False):
        return _("In front"), _("Neither"), _("Behind")
    return _("Won"), _("Drawn"), _("Lost")


def _groups(gazette: Gazette, profiles: Mapping[int, Profile], alphabetical: Sequence[int]) -> dict[str, list[Profile]]:
    """Under their headings: each table's teams in its order, and then the others."""
    groups: dict[str, list[Profile]] = defaultdict(list)
    for table in gazette.news.tables:
        groups[table.title] += [profiles[place.team] for place in table.places]
    listed = {profile.team.id for group in groups.values() for profile in group}
    others = [profiles[team] for team in alphabetical if team not in listed]
    for profile in sorted(others, key=lambda profile: (profile.team.left, profile.team.waiting)):
        if profile.team.left:
            groups[_("Former teams")].append(profile)
        elif listed or profile.team.waiting:
            groups[_("New teams")].append(profile)
        else:
            groups[""].append(profile)
    return groups
