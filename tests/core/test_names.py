from hypothesis import given
from hypothesis import strategies as st

from league_xl.core.typed_words import fold, tidy


def test_spellings_of_one_name_fold_together():
    assert fold("  L’HAY\u0308-les\u00a0\nRoses\u200b ") == fold("l'Haÿ-les Roses") == "l'hay-les roses"


@given(st.text(st.characters()))
def test_tidy_text_is_stable_and_has_no_control_character(text):
    assert tidy(tidy(text)) == tidy(text)
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for c in tidy(text))
