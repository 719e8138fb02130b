"""What can be wrong with the Fixtures tab, once each of its cells has been read."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

# ---- Any match

AGAINST_ITSELF = ProblemType(
    "team-against-itself", N_("{team} is also the home team, in {cell}. A team cannot play itself.")
)
WINNER_NOT_PLAYING = ProblemType(
    "winner-not-playing", N_("{team} does not play in this match. The winner is {home} or {away}.")
)

# ---- The league

TWO_DIVISIONS = ProblemType(
    "match-across-divisions",
    N_(
        "{away} is in division {away_division}, but {home} ({cell}) is in division {home_division}. "
        "Correct the team or its division. If this is a cup tie, put Cup under Competition."
    ),
)
MEET_AGAIN = ProblemType(
    "pair-meets-too-often",
    N_("{home} and {away} already meet in {cell}, and they meet only once here. Correct or delete one of the rows."),
)
MEET_A_THIRD_TIME = ProblemType(
    "pair-meets-too-often",
    N_("{home} and {away} already meet twice, in {cell} and {other_cell}. Correct or delete one of the rows."),
)
SAME_GROUND = ProblemType(
    "same-ground-twice",
    N_(
        "{home} is already at home to {away} in {cell}, and they meet once at each ground. "
        "Swap the teams in one of the two rows, or delete the row if it is the same match."
    ),
)
TWICE_ON_A_MATCHDAY = ProblemType(
    "team-twice-on-matchday",
    N_(
        "{team} already plays on matchday {matchday}, in {cell}. "
        "A postponed match keeps the number of its first matchday, or has a matchday of its own. "
        "A cup tie needs Cup under Competition."
    ),
)
FAR_BEYOND = ProblemType(
    "matchday-beyond-season",
    N_("Matchday {matchday} is far beyond the end of a season of {last} matchdays. Correct its number."),
)
WINNER_IN_LEAGUE = ProblemType(
    "winner-in-league",
    N_("Only the score decides a league match. Clear this cell, or put Cup under Competition if it is a cup tie."),
)
TOO_LARGE = ProblemType(
    "division-too-large-to-complete",
    N_(
        "Division {division} has {count} teams, and a schedule can be completed for {most} at most. "
        "List all of its matches, with no score for those to come."
    ),
)
IMPOSSIBLE = ProblemType(
    "schedule-impossible",
    N_(
        "Matchday {matchday} makes it impossible to fit the other matches of division {division} into {last} "
        "matchdays. Correct it if it is mistyped. Otherwise list all the remaining matches, with extra matchdays."
    ),
)
HALF_IMPOSSIBLE = ProblemType(
    "schedule-impossible",
    N_(
        "Matchday {matchday} makes it impossible for all the teams of division {division} to meet once by "
        "matchday {last}, which is mid-season. Correct it if it is mistyped. "
        "Otherwise list all the remaining matches, with extra matchdays if you need them."
    ),
)
NOT_FOUND = ProblemType(
    "schedule-not-found",
    N_(
        "The search for the missing matches of division {division} gave up, though there may be a way to fit them in. "
        "List more of them, above all on the matchdays that are partly listed, or list them all."
    ),
)
LEFT_OUT = warning(
    "matches-taken-as-postponed",
    N_(
        "Results go up to matchday {last}, but division {division} lacks matches before then. "
        "These are taken as postponed, and will be played on catch-up days: {matches}. Add any that have been played."
    ),
)
SCORE_AFTER_A_GAP = warning(
    "score-after-unplayed-matchday",
    N_(
        "This match of matchday {matchday} has a score, but no match of matchday {before} has one. "
        "Every match with no score up to matchday {last} is taken as postponed. Check this matchday's number."
    ),
)
COUNTED_EARLIER = warning(
    "played-after-season",
    N_("The season has not reached matchday {matchday}, so this result fills the gap in matchday {earlier}."),
)
EMPTY_MATCHDAY = warning(
    "empty-matchday", N_("There is no match on matchday {empty}, so matchday {matchday} becomes matchday {number}.")
)

# ---- The cup

AFTER_THE_FINAL = ProblemType(
    "cup-round-after-final",
    N_(
        "With {count} teams, the cup's final is its round {final}. "
        "For a cup tie, Matchday is the round of the cup, from 1."
    ),
)
TOO_MANY_TIES = ProblemType(
    "cup-does-not-fit",
    N_(
        "This tie is one too many for the cup's first round. All {count} teams enter, and {left} must be left after "
        "it, so its number of ties is {ties} and the other teams have a bye. "
        "If your cup has another shape, delete its rows."
    ),
)
TWICE_IN_A_STAGE = ProblemType(
    "team-twice-in-cup-round", N_("{team} already has a tie in round {stage} of the cup, in {cell}.")
)
ALREADY_OUT = ProblemType("team-out-of-cup", N_("{team} cannot play on in the cup: it lost the tie in {cell}."))
TIE_UNDECIDED = ProblemType(
    "cup-round-too-early",
    N_(
        "Round {stage} of the cup cannot be listed while the tie in {cell} is undecided. "
        "Give its score, or delete the later rounds. If it has two legs, both have the number of their round."
    ),
)
TIES_MISSING = ProblemType(
    "cup-round-too-early",
    N_(
        "Round {stage} of the cup cannot be listed until round {before} is complete. "
        "Ties in that round: {listed} listed, out of {ties}. Add the others, or delete the later rounds. "
        "If your cup has another shape, delete its rows."
    ),
)
LEVEL_TIE = ProblemType(
    "cup-tie-level", N_("The tie between {home} and {away} ended level. Under Winner, name the team that went through.")
)
WINNER_TOO_EARLY = ProblemType(
    "winner-before-score",
    N_("This tie is not over. Give its score, for both legs if it has two, or clear its winner."),
)
WINNER_LOST = ProblemType(
    "winner-contradicts-score", N_("{team} lost this tie by the score in {cell}. Correct the score or the winner.")
)
TWO_WINNERS = ProblemType("two-winners", N_("The other leg names {team} as the winner, in {cell}. Clear one of them."))
TIES_DRAWN = warning(
    "cup-ties-drawn",
    N_(
        "Round {stage} of the cup has {ties} ties, and this tab lists {listed}. "
        "The others will be drawn at the start, and played. Add any that have been drawn or played."
    ),
)
