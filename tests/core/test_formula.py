import pytest

from league_xl.core.layout.formula import IF, SUMPRODUCT, Formula, phrase

A, B = Formula("A1", 7), Formula("B1", 2)


@pytest.mark.parametrize(
    ("formula", "text", "value"),
    [
        (A - (B - 1), "A1-(B1-1)", 6),
        ((A + B) * B, "(A1+B1)*B1", 18),
        (A * -1, "A1*(-1)", -7),
        (IF(A > B, 'say "yes"', ""), 'IF(A1>B1,"say ""yes""","")', 'say "yes"'),
        (phrase("{n} of {most}", n=A + 1, most=10), 'A1+1&" of "&10', "8 of 10"),
        (SUMPRODUCT(Formula("C1:C3", [1, 2, 2]).eq(B) * 5), "SUMPRODUCT((C1:C3=B1)*5)", 10),
    ],
)
def test_text_and_value_are_built_together(formula, text, value):
    assert (formula.text, formula.value) == (text, value)


def test_a_formula_cannot_be_tested_in_python_by_mistake():
    with pytest.raises(TypeError):
        bool(A > B)
