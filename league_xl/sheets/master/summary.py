"""The master's first tab: the league at a glance."""

from collections.abc import Sequence
from datetime import datetime

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _, nmsg
from league_xl.core.layout.listing import fitted_widths, put_listing
from league_xl.core.layout.page import Content, Page, Style
from league_xl.core.layout.publication import Listing
from league_xl.core.settings import Changes
from league_xl.sheets.master.season import Season
from league_xl.sheets.master.tables import BOOKS, DICE_HASH, DIGEST, ENDED, ENTRIES, SEAL_KEY


def facts_of(game: AnyGame, season: Season) -> list[tuple[str, Content]]:
    context = season.context
    lines: list[tuple[str, Content]] = [
        (_("Game"), _(game.title)),
        (_("Round"), _("None played yet") if season.last_round is None else season.last_round),
        (_(ENDED.header), str(season.stage.title))
        if season.stage.over
        else (_("Next"), _("Round {round}: {title}").format(round=context.round, title=season.stage.title)),
    ]
    if deadline := context.deadlines.get(context.round):
        lines.append((_("Deadline"), deadline))
        lines += [(_("Time zone"), season.zone)] * bool(season.zone)
    lines += season.publication.headlines
    waits = {setting.key for setting in game.settings if setting.changes is Changes.NEXT_SEASON}
    for change in (change for change in season.changes if change.round >= context.round - 1):
        when = _("From next season") if change.key in waits else _("From round {round}").format(round=change.round)
        news = _("{when}, {key} is {after} instead of {before}.")
        lines.append(
            (_("Rule change"), news.format(when=when, key=change.key, after=change.after, before=change.before))
        )
    ruled = [ruling.applied for ruling in season.rulings] + [late.round for late in season.late_sheets]
    if recent := sum(round_ >= context.round - 1 for round_ in ruled):
        lines.append(
            (_("Rulings"), str(nmsg("{n} new one: see the Rulings tab.", "{n} new ones: see the Rulings tab.", recent)))
        )
    for undo in (undo for undo in season.undos if undo.round >= context.round - 1):
        lines.append(
            (_("Undo"), _("Round {round} was taken back: {reason}").format(round=undo.round, reason=undo.reason))
        )
    lines.append((_(DICE_HASH.header), season.dice_hash))
    if books := season.accounts:
        lines.append((_(DIGEST.header), books.digests[-1]))
        if season.publication.open_books:
            lines.append((_(ENTRIES.header), len(books.entries)))
        if books.key != season.dice_hash:
            secret = season.publication.open_books
            lines.append((_(BOOKS.header), _("Closed. Do not publish this copy.") if secret else _("Closed")))
            lines += [(_(SEAL_KEY.header), books.key)] * secret
    return lines


def summary_page(lines: Sequence[tuple[str, Content]], latest: Listing, subject: str) -> Page:
    widths = fitted_widths(latest)
    widths[0] = max(widths[0], 25, *(len(label) + 3 for label, _content in lines))
    widths[-1] += max(0, 72 - sum(widths[1:]))
    page = Page(_("Summary"), widths)
    page.title(subject)
    for row, (label, content) in enumerate(lines, 2):
        style = (
            Style.MOMENT
            if isinstance(content, datetime)
            else Style.FIGURE
            if isinstance(content, int)
            else Style.LONG_TEXT
        )
        page.labelled(row, label, content, style)
    page.heights[1] = 6
    row = len(lines) + 2
    page.paragraph(row, _("The dice hash stays the same all season, which shows that the dice were never changed."))
    if latest.rows:
        page.put(row + 2, 0, latest.name, Style.LABEL, len(widths))
        put_listing(page, latest, row + 3)
    return page
