"""What `check` prints before the start: the league as it would open, for the game master to compare with his own."""

from league_xl.cli.printing import press, screen, season_end
from league_xl.cli.printing.sheet_status import computers_teams, problem_count
from league_xl.core.i18n import _
from league_xl.core.layout.publication import Listing, Publication, amounts, text
from league_xl.office.review.opening import OpeningReview
from league_xl.office.review.press_notes import editorial_proofs
from league_xl.office.storage.folder import Folder
from league_xl.sheets.master.rule_changes import terms_of


def show(folder: Folder, opening: OpeningReview, publication: Publication | None) -> None:
    """An office with an error has no publication."""
    if publication:
        show_league(opening, publication)
    press.show(editorial_proofs(opening.league))
    screen.problems(opening.problems)
    screen.say(problem_count(opening.problems), _("The league has not started, and nothing was written."))
    if publication is None:
        screen.next_step(_("correct office.xlsx, save it, then run: {command}").format(command=folder.command("check")))
    else:
        screen.next_step(folder.command("start"))


def show_league(opening: OpeningReview, publication: Publication) -> None:
    context = opening.context
    stage = opening.game.stage(opening.state, context)
    heading = _("{league} would open in season {season}, at round {round}: {title}.")
    screen.say(
        heading.format(league=opening.league.name, season=stage.season, round=context.round, title=stage.title),
        style="bold",
    )
    screen.table(publication.standings)
    matches = [(context.names[home], context.names[away]) for home, away in publication.next_matches]
    screen.table(Listing(str(stage.title), "", text(_("Home"), _("Away")), matches))
    if money := opening.game.money:
        cash = [(context.names[team], amount) for team, amount in context.cash.items()]
        screen.table(
            Listing(_("Cash ({unit})").format(unit=_(money.unit)), "", [*text(_("Team")), *amounts(_("Cash"))], cash)
        )
    screen.say()
    computers_teams(context)
    season_end.show(opening.season_end, started=False)
    for rule in context.house_rules:
        screen.say(_('"{name}" gives {terms}').format(name=rule.name, terms=terms_of(rule, money)) + ".")
    screen.say(
        _("What is left to the dice may differ at the start, such as a draw, or the order of teams that are level.")
    )
