"""The computer coach on the day of a match."""

from collections.abc import Sequence

from league_xl.core.dice import Dice
from league_xl.core.frozen import changed
from league_xl.games.football.coach.development import learners
from league_xl.games.football.coach.plans import Hunch, Plan, best_plan
from league_xl.games.football.coach.points import LEVEL_WORTH, offers, usual_offer
from league_xl.games.football.coach.shapes import Eleven, eleven_of, in_shape
from league_xl.games.football.match.lineup import bare_levels, to_the_weakest
from league_xl.games.football.match.selection import best_lineup, can_be_balanced
from league_xl.games.football.model import FIELD, Player, Points
from league_xl.games.football.orders import Orders, Tactics, Venue
from league_xl.games.football.players import recruited
from league_xl.games.football.sheet.penalties import LETTERS
from league_xl.games.football.view import View

_REPLIES = range(3, 13)
_TRUST = (10, 25, 40)
_ONE_HUNCH = Hunch(8, 25)


def pick_team(view: View, orders: Orders, dice: Dice, *, trades: bool, light: bool) -> Orders | None:
    """None if the squad that `orders` leave has no balanced team."""
    rules = view.rules
    sold = {sale.player for sale in orders.sales}
    players = [player for player in recruited(view.club, orders.recruits, rules).players if player.id not in sold]
    players += [signing.expected for signing in orders.signings]
    allowance = view.allowance(hard_play=not orders.friendly)
    if not trades:
        allowance = allowance._replace(motivation=0, hard_play=0)
    if view.opponent and view.day.decides_ties:
        kicks, dives = (
            "".join(dice.pick(letters, letters, n) for n in range(rules.shootout_kicks)) for letters in LETTERS.values()
        )
        orders = changed(orders, kicks=kicks, dives=dives)

    home = allowance.home, rules.home_points if view.venue is Venue.AWAY else 0
    theirs = _opponent(view, home[1])
    wishes = {player.id: player.position for player in learners(view, players)}
    lineup = best_lineup(players, rules, allowance.home, wishes)
    ours = eleven_of(players, lineup, rules)
    if light:
        plan = best_plan(ours, theirs, home, (usual_offer(view, allowance),), _ONE_HUNCH, rules)
    else:
        hunch = Hunch(dice.pick(_REPLIES, "replies"), dice.pick(_TRUST, "trust"))
        # A SW counts double, as in a squad's points.
        levels = sum(max(by_zone) for by_zone in ours.levels) + 2 * (ours.libero or 0)
        level_worth = LEVEL_WORTH * (70 + dice.roll(60, "thrift")) // 100
        plan = best_plan(ours, theirs, home, offers(view, allowance, levels, level_worth), hunch, rules)
    if plan:
        lineup = in_shape(lineup, plan.zones, plan.sweeps)
        return changed(orders, lineup=lineup, tactics=_tactics(plan, allowance.home))

    lineup = best_lineup(players, rules, allowance.home)
    totals = bare_levels(players, lineup, rules)
    if view.can_balance and not can_be_balanced(totals, allowance.home, rules):
        return None
    return changed(orders, lineup=lineup, tactics=Tactics(to_the_weakest(totals, allowance.home)))


def _opponent(view: View, home_points: int) -> Eleven:
    """Its team on paper. In a friendly, a team like one's own."""
    players: Sequence[Player] = view.club.players
    if view.opponent:
        players = view.opponent.players if view.rules.open_books else _guessed(view.opponent.players, players)
    return eleven_of(players, best_lineup(players, view.rules, home_points), view.rules)


def _guessed(theirs: Sequence[Player], ours: Sequence[Player]) -> list[Player]:
    """Closed books show who is a trainee, and each player's age. The others are taken to be like ours of that age."""
    formed = [player for player in ours if not player.trainee_matches]
    guessed = []
    for player in theirs:
        like_him = [other.level for other in formed if other.age == player.age] or [other.level for other in formed]
        level = 0 if player.trainee_matches else sum(like_him) // max(1, len(like_him))
        guessed.append(changed(player, level=level))
    return guessed


def _tactics(plan: Plan, home_points: int) -> Tactics:
    """A point is worth the same whatever its kind, so they are dealt out in order."""
    zones = iter([zone for zone, points in zip(FIELD, plan.points, strict=True) for _point in range(points)])
    pools: list[Points] = []
    for budget in (home_points, plan.offer.motivation, plan.offer.hard_play):
        pool: Points = {}
        for _point in range(budget):
            zone = next(zones)
            pool[zone] = pool.get(zone, 0) + 1
        pools.append(pool)
    home, motivation, hard_play = pools
    return Tactics(home, motivation, hard_play, plan.trap)
