"""The Actions tab: every action and foul at a glance, with this league's figures."""

from league_xl.core.i18n import N_, _, listed
from league_xl.core.layout.listing import listing_page
from league_xl.core.layout.page import Page, Style
from league_xl.core.layout.publication import Listing, text
from league_xl.core.league_rules.figure_tables import table_and_level
from league_xl.games.quidditch.deeds import Deed, Role
from league_xl.games.quidditch.figure_tables import DEED_OF_TABLE, FIGURE_TABLES
from league_xl.games.quidditch.rules import Rules

_MEANINGS = {
    Deed.REST: N_("Regains {pitch_rest} PE, unless he reacts."),
    Deed.MOVE: N_(
        "{move_pe} PE a zone. Up to {short_move} zones leave room for an action. Only a keeper moves with the Quaffle."
    ),
    Deed.SUB: N_("A substitute of the same role comes on, and acts at once."),
    Deed.PASS: N_("{pass_pe} PE and +1 to the die a zone, up to {pass_range}. No move."),
    Deed.SHOOT: N_(
        "{shoot_pe} PE, from the end line. Scores unless the keeper guards that ring. Choice: 13, 15 or 17."
    ),
    Deed.RECOVER: N_("{recover_pe} PE. Picks up a loose Quaffle in the zone that he flies to."),
    Deed.ASSIST: N_(
        "{assist_pe} PE. A safe pass to a chaser on the last line but one, who may shoot from there next turn."
    ),
    Deed.THROW: N_("1 PE, up to {throw_range} zones. Each beyond {easy_throw} adds 1 PE and 1 to the die. No move."),
    Deed.STUDY: N_("{study_pe} PE. A chaser within {study_range} of the goal cannot aim at 13 m next turn."),
    Deed.UNSETTLE: N_("{unsettle_pe} PE, within {unsettle_range}. The opponent's next die is +{unsettled}."),
    Deed.ENCOURAGE: N_("{encourage_pe} PE, within {encourage_range}. The team-mate's next die is -{encouraged}."),
    Deed.HIT: N_("{hit_pe} PE, and 1 PE and +1 to the die for each zone from the Bludger, up to {hit_range}. Stuns."),
    Deed.READ: N_("{read_pe} PE. He has the Bludger first next turn."),
    Deed.MENACE: N_("{menace_pe} PE. The opponent loses {menace_loss} PE."),
    Deed.PROTECT: N_(
        "{protect_pe} PE. The team-mate is safe, and gains {protect_gain} PE. Choice: a stance from 1 to 6."
    ),
    Deed.SURVEY: N_("{survey_pe} PE, while the Snitch is absent. An owl says where it will not be."),
    Deed.SPOT: N_("{spot_pe} PE a sector. Choice: sectors in order, of N, S, E, W and C."),
    Deed.CATCH: N_("{catch_pe} PE, in the Snitch's zone. Choice: a number from 1 to {snitch_faces}, or HALVE."),
    Deed.RALLY: N_("{rally_pe} PE, once a match. Everyone's next die is lowered by the leadership."),
    Deed.DODGE: N_("Reaction. {dodge_pe} PE, or {beater_dodge_pe} for a beater. Avoids the Bludger."),
    Deed.INTERCEPT: N_("Reaction. {intercept_pe} PE and +{intercept_handicap} to the die, on the path of a pass."),
    Deed.DEFLECT: N_("Reaction to a hit. {deflect_pe} PE, and 1 PE and +2 to the die for each zone from its path."),
    Deed.SAVE: N_("Reaction. {save_pe} PE, in the goal. Guards one ring."),
    Deed.CARRY: N_("Foul, with PASS. The holder moves first. Seen: off for {carry_off}."),
    Deed.HOLD_ON: N_("Foul, with SHOOT. He keeps the Quaffle if it is saved. Seen: off for {hold_on_off}."),
    Deed.REACH: N_("Foul, with SAVE. Guards two rings. Seen: off for {reach_off}."),
    Deed.POTION: N_("Foul. Gains {potion_gain} PE. Seen: off for {potion_off}."),
    Deed.ELBOW: N_("Foul, within {foul_range}. The opponent loses {elbow_loss} PE. Seen: off for {elbow_off}."),
    Deed.HARASS: N_(
        "Foul, within {harass_range}. Choice: a skill to lose for {harass_turns} turns. Seen: off for {harass_off}."
    ),
    Deed.TAIL_GRAB: N_("Foul, within {foul_range}. The opponent's next die is a d30. Seen: a penalty."),
    Deed.BROOM_LOCK: N_("Foul, within {foul_range}. The opponent misses {lock_turns} turns. Seen: a penalty."),
    Deed.CLUB: N_("Foul, within {foul_range}. The opponent misses {club_turns} turns, unreplaced. Seen: off for good."),
}


def _who(deed: Deed) -> str:
    if deed is Deed.RALLY:
        return _("Captain")
    if deed.spec.roles == tuple(Role):
        return _("All")
    return listed(map(_, deed.spec.roles))


def _with_exceptions(words: str, deed: Deed | None, rules: Rules) -> str:
    """Adds what the league's Tables tab says of a deed or, with None, of every die."""
    for table in FIGURE_TABLES:
        if DEED_OF_TABLE.get(table.key) is not deed:
            continue
        figures = {}
        for key, figure in rules.tables.entries:
            table_key, level = table_and_level(key)
            if table_key == table.key:
                figures[level] = figure
        if figures:
            pairs = listed(f"{level} → {figure}" for level, figure in sorted(figures.items()))
            template = _("{usual} {table} In this league: {figures}.")
            words = template.format(usual=words, table=_(table.meaning), figures=pairs)
    return words


def crib_page(rules: Rules) -> Page:
    rows = []
    for deed in Deed:
        meaning = _with_exceptions(_(_MEANINGS[deed]).format_map(vars(rules)), deed, rules)
        rows.append((_(deed), _who(deed), " + ".join(map(_, deed.spec.skills)), meaning))
    note = _("A d20 must be at most both skills together, or a d10 at most EXP. It is +1 at {tired} PE, +2 at {weary}.")
    listing = Listing(
        _("Actions"),
        _with_exceptions(note.format(tired=rules.tired_pe, weary=rules.weary_pe), None, rules),
        [*text(_("Action"), _("Who"), _("Skills")), (_("What it does"), Style.LONG_TEXT)],
        rows,
    )
    return listing_page(listing, _("Quidditch"))
