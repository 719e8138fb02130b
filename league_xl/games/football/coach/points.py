"""What motivation and hard play cost a club in its later matches."""

from typing import NamedTuple

from league_xl.games.football.match.discipline import card_risks, matches_injured
from league_xl.games.football.match.lineup import Allowance
from league_xl.games.football.model import Day, Phase
from league_xl.games.football.rules import CERTAIN, Rules
from league_xl.games.football.view import View

LEVEL_WORTH = 45
"""What one level adds to the odds of a usual match, on the scale of `odds.edges`."""
_MATCHES_THAT_FEEL_A_CARD = 3


class Offer(NamedTuple):
    """Points that a team could add to its home points."""

    motivation: int
    hard_play: int
    price: int
    """What they must add to its odds to be worth using."""


def offers(view: View, allowance: Allowance, levels: int, level_worth: int) -> tuple[Offer, ...]:
    """`levels` are those of the whole line-up."""
    rules = view.rules
    to_come = _matches_to_come(view.day)
    usable_later = to_come * rules.motivation_per_match
    # What the matches to come could not use is free. The more there is for each of them, the cheaper the rest.
    free = min(allowance.motivation, max(0, view.motivation_left - usable_later))
    point_price = level_worth * 3 * max(0, usable_later - view.motivation_left) // max(1, 2 * usable_later)
    most = allowance.hard_play
    return tuple(
        Offer(
            motivation,
            hard_play,
            (motivation - free) * point_price + levels * level_worth * _lost(hard_play, to_come, rules) // CERTAIN,
        )
        for motivation in sorted({free, allowance.motivation})
        for hard_play in sorted({0, most // 4, most // 2 if to_come else most})
    )


def usual_offer(view: View, allowance: Allowance) -> Offer:
    """An even share of its motivation, and a little hard play, whoever the opponent."""
    share = view.motivation_left // (_matches_to_come(view.day) + 1)
    return Offer(min(share, allowance.motivation), allowance.hard_play // 5, 0)


def _matches_to_come(day: Day) -> int:
    """A cup day does not say, so that is a guess: the cup's rounds are spread over the season."""
    rounds_left = day.of - day.number
    return rounds_left if day.phase is Phase.LEAGUE else 2 + 4 * rounds_left


def _lost(hard_play: int, to_come: int, rules: Rules) -> int:
    """How much of a match each player can expect to miss for it, in 10,000."""
    booking, sending_off = card_risks(hard_play, rules)
    # A booking often lapses before it has added up to a ban.
    pd = sending_off * rules.sending_off_pd + booking * rules.booking_pd // 2
    banned = pd * rules.ban_1_matches // rules.ban_1_pd
    injured = rules.injury_risk(hard_play) * sum(matches_injured(die, rules) for die in range(1, 7)) // 6
    later = (banned + injured) * min(to_come, _MATCHES_THAT_FEEL_A_CARD) // _MATCHES_THAT_FEEL_A_CARD
    return sending_off // 2 + later
