"""Fills in the templates. Each page is one file, with no script, that loads nothing."""

from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from league_xl.core.gazette.edition import Gazette
from league_xl.core.gazette.phrases import ordinal
from league_xl.core.i18n import _, grouped, labelled, language
from league_xl.core.written_dates import written_moment
from league_xl.site.addresses import EDITIONS, FRONT_PAGE, RECORDS, TEAMS
from league_xl.site.compiled import CompiledTemplates
from league_xl.site.links import Links
from league_xl.site.pictures import picture_svg, replay_html
from league_xl.site.tabs.tables import listing_html

Link = tuple[str, str]
"""An address from the site's top, and its label."""
_OPTIONS: dict[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "keep_trailing_newline": True,
    # This step of compiling takes longer than it saves.
    "optimized": False,
}


@cache
def _environment() -> Environment:
    loader, compiled = PackageLoader("league_xl.site"), CompiledTemplates(_OPTIONS)
    environment = Environment(loader=loader, bytecode_cache=compiled, auto_reload=False, **_OPTIONS)
    environment.globals.update(_=_, labelled=labelled, language=language, stylesheet=_stylesheet())
    environment.filters.update(grouped=grouped, ordinal=ordinal, written_moment=written_moment)
    return environment


def _stylesheet() -> Markup:
    """Without its comments and line breaks, since every page has a copy."""
    lines = (files("league_xl.site") / "templates" / "style.css").read_text("utf-8").splitlines()
    return Markup("".join(line.strip() for line in lines if not line.startswith("/*")))


def lasting_links() -> list[Link]:
    """The only ones that a past edition can offer."""
    return [(FRONT_PAGE, _("Front page")), (TEAMS, _("Teams")), (EDITIONS, _("Editions")), (RECORDS, _("Records"))]


class Site:
    """What all pages share."""

    def __init__(self, gazette: Gazette, main_links: Sequence[Link], more_links: Sequence[Link] = ()) -> None:
        self.gazette = gazette
        self._main_links = main_links
        self._more_links = more_links
        self._links_by_depth: dict[int, Links] = {}

    def links(self, address: str) -> Links:
        """From the page at this address."""
        depth = address.count("/")
        if depth not in self._links_by_depth:
            self._links_by_depth[depth] = Links("../" * depth, self.gazette.teams, self.gazette.colours)
        return self._links_by_depth[depth]

    def page(self, template: str, address: str, title: str, **values: object) -> str:
        """Besides `values`, a template has `gazette`, `links`, and the functions `table`, `picture` and `replay`."""
        links = self.links(address)
        shared = {
            "gazette": self.gazette,
            "address": address,
            "title": title,
            "main_links": self._main_links,
            "more_links": self._more_links,
            "links": links,
            "picture": lambda picture: Markup(picture_svg(picture, self.gazette.colours)),
            "replay": lambda turns, name: Markup(replay_html(turns, self.gazette.colours, name)),
            "table": partial(listing_html, links=links, abbreviations=self.gazette.abbreviations),
        }
        return _environment().get_template(template).render(shared | values)
