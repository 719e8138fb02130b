"""The wordings of a season's landmarks. `league` is "the league", or a division if there are several."""

from league_xl.core.gazette.phrases import Phrase
from league_xl.core.i18n import N_

SEASON_OPENS = Phrase(
    "season opens",
    N_("""
Season {season} will be fought out by {clubs:#} clubs.
{clubs:#} clubs are at the start of season {season}.
"""),
    N_("""
{clubs:#} clubs, and all to play for
The squads are in for season {season}
"""),
)
SQUADS_FOUNDED = Phrase(
    "squads founded",
    N_("""
{clubs:one new squad has/# new squads have} been named, with {players:#} players in all.
{players:#} players have signed, to make up {clubs:one new squad/# new squads}.
"""),
)
PROGRAMME = Phrase(
    "programme",
    N_("""
Ahead lie {matchdays:one matchday/# matchdays}, and among the first matches is {team} against {other}.
The league has {matchdays:one matchday/# matchdays}, and {team} open theirs at home to {other}.
"""),
)
OUT_OF_REACH = Phrase(
    "out of reach",
    N_("""
With {matches:one match/# matches} still to play, {team} can no longer be caught in {league}.
{team} have won {league} with {matches:a match/# matches} to spare.
Whatever comes of their last {matches:match/# matches}, {team} will finish top of {league}.
"""),
    N_("""
{team} are champions of {league}
{team} clinch {league}
Nobody can catch {team}
"""),
)
CHAMPIONS = Phrase(
    "champions",
    N_("""
{team} have won {league}, with {points:# point/# points}.
With {points:# point/# points}, {team} finish top of {league}.
First place in {league} goes to {team}, on {points:# point/# points}.
"""),
    N_("""
{team} win {league}
The title goes to {team}
{team} finish on top
"""),
)
RECORD = Phrase(
    "record",
    N_("""
They have won {won:one/#} of their {matches:#} matches, and scored {goals:one goal/# goals}.
Their {matches:#} matches have brought {won:one win/# wins} and {goals:one goal/# goals}.
It has taken {won:one win/# wins} and {goals:one goal/# goals}, in {matches:#} matches.
"""),
)
GAP = Phrase(
    "gap",
    N_("""
{other} are second, {lead:a point/# points} behind.
The nearest rivals, {other}, trail by {lead:a point/# points}.
Behind them come {other}, at {lead:one point/# points}.
"""),
)
LEVEL_ON_POINTS = Phrase(
    "level on points",
    N_("""
{other} have as many points, and are second only on a tie-break.
Only a tie-break keeps {other} in second place.
It takes a tie-break to separate them from {other}.
"""),
)
TITLE_KEPT = Phrase(
    "title kept",
    N_("""
They had won it last season too.
The title stays where it was last season.
It is the same name at the top as last season.
"""),
)
HALF_WAY = Phrase(
    "half-way",
    N_("""
{team} reach the break on top of {league}, with {points:# point/# points}.
At the break, {league} is led by {team}, on {points:# point/# points}.
The first half of {league} goes to {team}, who have {points:# point/# points}.
"""),
    N_("""
{team} lead at the break
Half-way, and {team} are top
{team} take the first half
"""),
)
LEADERS = Phrase(
    "leaders",
    N_("""
{team} lead {league}, with {points:# point/# points}.
On top of {league} are {team}, with {points:# point/# points}.
With {points:# point/# points}, {team} head {league}.
"""),
    N_("""
{team} lead the way
{team} set the pace
{team} are the side to catch
"""),
)
LEADING_SCORER = Phrase(
    "leading scorer",
    N_("""
{player}, of {team}, leads the scorers with {goals:one goal/# goals}.
Nobody has scored as often as {player}, of {team}: {goals:one goal/# goals}.
The scorers' list is headed by {player}, with {goals:one goal/# goals} for {team}.
"""),
)
TOP_SCORER = Phrase(
    "top scorer",
    N_("""
{player}, of {team}, ends the season as top scorer of {league}, with {goals:one goal/# goals}.
With {goals:one goal/# goals}, {player} of {team} has outscored everyone in {league}.
The scoring title of {league} goes to {player}, of {team}, for {goals:one goal/# goals}.
"""),
    N_("""
{player} is top scorer
{goals:one goal/# goals} and a crown for {player}
The golden boot for {player}
"""),
)
SCORERS_LEVEL = Phrase(
    "scorers level",
    N_("""
{players} share the top of the scorers' list, on {goals:one goal/# goals}.
At the head of the scorers, {players} are level on {goals:one goal/# goals}.
No scorer stands alone: {players} have {goals:one goal/# goals} each.
"""),
)
BEST_KEEPER = Phrase(
    "best keeper",
    N_("""
The prize for the best keeper goes to {player}, of {team}.
In goal, the award is for {player}, of {team}.
{player}, of {team}, takes the keepers' award.
"""),
)
FAIR_PLAY = Phrase(
    "fair play",
    N_("""
The half-season's fair-play prize goes to {teams}.
For fair play in this half-season, the prize is for {teams}.
Nobody kept a cleaner record this half-season than {teams}.
"""),
)
SEASON_ENDS = Phrase(
    "season ends",
    N_("""
Season {season} is over, after {matches:one league match/# league matches} and {goals:one goal/# goals}.
The book is closed on season {season}: {matches:one league match/# league matches}, {goals:one goal/# goals}.
"""),
    N_("""
The curtain falls on season {season}
Season {season} belongs to {team}
"""),
)
CUP_HOLDERS = Phrase(
    "cup holders",
    N_("""
The cup went to {team}.
{team} took the cup.
"""),
)
DOUBLE = Phrase(
    "double",
    N_("""
With the cup as well, they have done the double.
They won the cup too, for the double.
"""),
)
PROMOTED = Phrase(
    "promoted",
    N_("""
Promotion from {league} goes to {teams}.
Going up from {league}: {teams}.
Next season will be played one floor above {league} by {teams}.
"""),
    N_("""
{teams} go up
Promotion for {teams}
A step up for {teams}
"""),
)
RELEGATED = Phrase(
    "relegated",
    N_("""
Relegation from {league} falls on {teams}.
Going down from {league}: {teams}.
There is no place in {league} next season for {teams}.
"""),
    N_("""
{teams} go down
The drop for {teams}
Relegation for {teams}
"""),
)
LIQUIDATED = Phrase(
    "liquidated",
    N_("""
It is liquidation for {teams}: the federation takes the players and the cash.
The federation winds up {teams}, and takes over the players.
Liquidation ends the season of {teams}, whose players pass to the federation.
"""),
    N_("""
{teams} are wound up
Liquidation for {teams}
The receivers call on {teams}
"""),
)
FINISH = Phrase(
    "finish",
    N_("""
{team} ended the season {rank:th}, on {points:# point/# points}.
The final table has {team} {rank:th}, with {points:# point/# points}.
For {team}, it came to {points:# point/# points} and {rank:th} place.
{points:# point/# points} left {team} in {rank:th} place.
{team} finished {rank:th}, having taken {points:# point/# points}.
A haul of {points:# point/# points} put {team} {rank:th}.
{team} closed their campaign in {rank:th} place, with {points:# point/# points}.
"""),
)
JUST_MISSED = Phrase(
    "just missed",
    N_("""
{team} missed out by {gap:a point/# points}.
{team} stay where they are, {gap:a point/# points} short.
Next in line were {team}, {gap:a point/# points} behind the last place that went up.
"""),
)
JUST_SAFE = Phrase(
    "just safe",
    N_("""
{team} stay up, by {gap:a point/# points}.
{team} can breathe, {gap:a point/# points} above the drop.
Safety for {team} came with {gap:a point/# points} to spare.
"""),
)
RUN_IN = Phrase(
    "run-in",
    N_("""
With {days:one matchday/# matchdays} to go, {team} lead {league} on {points:# point/# points}.
{league} has {days:one matchday/# matchdays} left, and {team} are in front with {points:# point/# points}.
{team} have {points:# point/# points}, first place in {league}, and {days:one matchday/# matchdays} to hold on.
"""),
    N_("""
The title is still to be won
Can {team} hold on?
{days:one matchday/# matchdays} to decide the title
"""),
)
CHASERS = Phrase(
    "chasers",
    N_("""
On points, the leaders can still be caught by {teams}.
The arithmetic still leaves hope for {teams}.
First place remains within reach of {teams}.
"""),
)
MANY_CHASERS = Phrase(
    "many chasers",
    N_("""
{clubs:#} other clubs can still catch the leaders.
The arithmetic still gives {clubs:#} rivals a chance.
No fewer than {clubs:#} clubs could yet finish level or ahead.
"""),
)
LEADERS_NEXT = Phrase(
    "leaders next",
    N_("""
Next, the leaders face {other}, who are {rank:th}.
The leaders' next league match is against {other}, now {rank:th}.
{other}, in {rank:th} place, are the leaders' next opponents in the league.
"""),
)
