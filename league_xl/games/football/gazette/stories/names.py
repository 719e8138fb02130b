"""How a club's name sits in a sentence."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from league_xl.core.gazette.name_lists import in_parts, in_words
from league_xl.core.gazette.phrases import Name, Sentence, Value, team_name
from league_xl.core.i18n import language
from league_xl.core.typed_words import fold

MOST_NAMED = 3
"""In a list of teams or of players that a story can do without."""
_FRENCH_ARTICLES = {
    "le ": ("ca", "cs", "fc", "racing", "rc", "real", "sc", "sporting", "stade"),
    "l'": ("ac", "aj", "amicale", "as", "athletic", "entente", "es", "etoile", "inter", "olympique", "union", "us"),
}
"""By a name's first word: French says le Stade Agen and l'AS Brest."""


def list_of_teams(teams: Sequence[int], names: Mapping[int, str]) -> dict[str, Value]:
    """The values for a wording's {teams}."""
    named = {f"team_{n}": team_name(team, names) for n, team in enumerate(teams, 1)}
    return {"teams": in_words([name.text for name in named.values()]), **named}


def written(write: Callable[[Mapping[str, Value]], Sentence], values: Mapping[str, Value]) -> Sentence:
    """The sentence that `write` makes of the values, with each club's article and each name apart for its link."""
    given = {key: _with_article(value) if isinstance(value, Name) else value for key, value in values.items()}
    plain = {given[key]: value for key, value in values.items() if given[key] != value}
    listed = [name for key, name in given.items() if key.startswith("team_") and isinstance(name, Name)]
    sentence = write(given)
    parts: list[str | Name] = []
    for part in sentence.parts:
        pieces = in_parts(listed) if listed and part == values["teams"] else [part]
        for piece in pieces:
            name = plain.get(piece)
            if not isinstance(name, Name):
                parts.append(piece)
            elif parts and str(parts[-1]).endswith("("):
                parts.append(name)
            else:
                parts += [_article(name), name]
    return replace(sentence, values=values, parts=_with_capital(parts, values))


def _article(name: Name) -> str:
    first, _space, rest = fold(name.text).partition(" ")
    if language() != "fr" or name.team is None or not rest:
        return ""
    return next((article for article, words in _FRENCH_ARTICLES.items() if first in words), "")


def _with_article(name: Name) -> Name:
    return Name(_article(name) + name.text, name.team)


def _with_capital(parts: Sequence[str | Name], values: Mapping[str, Value]) -> tuple[str | Name, ...]:
    """For an article, "the hosts" and the like. Users' own words keep their case."""
    first, *rest = parts
    is_a_name = first.team is not None if isinstance(first, Name) else first in values.values()
    if is_a_name:
        return tuple(parts)
    return str(first)[:1].upper() + str(first)[1:], *rest
