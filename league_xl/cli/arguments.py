"""The arguments and options that several commands take, and how they are read."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from league_xl.core.i18n import LANGUAGES, _, adopt, language, listed

if TYPE_CHECKING:
    from league_xl.core.game import AnyGame
    from league_xl.office.corrections.master_edits import OnEdits
    from league_xl.office.storage.folder import Folder

HERE = Path()
Dir = Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help=_("The league's folder."))]
GameName = Annotated[str, typer.Option("--game", help=_("The game to play, such as football."))]
Language = Annotated[str, typer.Option("--lang", show_default=False, help=_("The league's language: en or fr."))]
Seed = Annotated[int | None, typer.Option(help=_("Fixes the dice and the keys. For tests and demos only."))]
Accept = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE",
        help=_(
            "Use this sheet of the inbox, though it is a second one or a past round's. "
            "After an undo, it can also be office.xlsx."
        ),
    ),
]
AcceptEdits = Annotated[
    bool, typer.Option("--accept-edits", help=_("Record the master's edited rosters and added ledger rows as rulings."))
]
DiscardEdits = Annotated[bool, typer.Option("--discard-edits", help=_("Go on without the master's edits."))]


def one_of(option: str, value: str, choices: Collection[str]) -> str:
    if value.lower() not in choices:
        raise typer.BadParameter(_("choose from: {choices}").format(choices=listed(choices)), param_hint=option)
    return value.lower()


def game_and_language(game: str, lang: str) -> tuple["AnyGame", str]:
    """For a new league. The command goes on in its language."""
    from league_xl.games import game_keys, load_game

    lang = one_of("--lang", lang or language(), LANGUAGES)
    adopt(lang)
    return load_game(one_of("--game", game or game_keys()[0], game_keys())), lang


def accepted_files(folder: "Folder", paths: list[Path] | None) -> tuple[str, ...]:
    """The names that the office knows them by."""
    from league_xl.office.storage.folder import INBOX, OFFICE

    if not paths:
        return ()
    names = {(folder / name).resolve(): name for name in (OFFICE, *folder.files(INBOX))}
    # A file may be named from here, from the league's folder or from its inbox.
    starts = (HERE, folder.root, folder / INBOX)
    return tuple(_accepted_file(str(path), names, starts) for path in paths)


def _accepted_file(typed: str, names: dict[Path, str], starts: Collection[Path]) -> str:
    from league_xl.core.typed_words import tidy

    # One sheet of a mail or a zip is named as the problems name it: "mail.eml (2, lyon.xlsx)".
    ends = [len(typed), *(bracket.start() for bracket in re.finditer(r" \(\d+, ", typed))]
    for end in ends:
        file, sheet = typed[:end], typed[end:]
        for start in starts:
            if name := names.get((start / file).resolve()):
                return tidy(name + sheet) if sheet else name
    raise typer.BadParameter(_("{file} is not in the inbox").format(file=typed), param_hint="--accept")


def on_edits(accept: bool, discard: bool) -> "OnEdits":
    from league_xl.office.corrections.master_edits import OnEdits

    if accept and discard:
        raise typer.BadParameter(_("give only one of them"), param_hint="--accept-edits, --discard-edits")
    if accept:
        return OnEdits.ACCEPT
    return OnEdits.DISCARD if discard else OnEdits.STOP
