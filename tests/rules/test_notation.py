import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import BadInput, OverLimit, Refusal
from rules.notation import Term, roll_notation
from tests.dice import Scripted, seeded


@pytest.mark.parametrize(
    ("typed", "sides", "faces", "text", "total"),
    [
        ("D6+D4", [6, 4], [5, 3], "d6+d4", 8),
        (" 2d6 + 1 ", [6, 6], [5, 3], "2d6+1", 9),
        ("2 d 6", [6, 6], [5, 3], "2d6", 8),
        ("3d6kh2", [6, 6, 6], [2, 6, 4], "3d6kh2", 10),
        ("3d6k2", [6, 6, 6], [2, 6, 4], "3d6kh2", 10),
        ("3D6KL2", [6, 6, 6], [2, 6, 4], "3d6kl2", 6),
        ("2d20kh", [20, 20], [7, 19], "2d20kh1", 19),
        ("4d6dl1", [6] * 4, [2, 6, 4, 1], "4d6dl1", 12),
        ("3d6dh1", [6] * 3, [2, 6, 4], "3d6dh1", 6),
        ("d6L", [6, 6], [5, 3], "d6L", 3),
        ("1d6h+2", [6, 6], [5, 3], "d6H+2", 7),
        ("2d6−1", [6, 6], [5, 3], "2d6-1", 7),
        ("2d6 – d4", [6, 6, 4], [1, 1, 4], "2d6-d4", -2),
        ("２ｄ６＋１", [6, 6], [5, 3], "2d6+1", 9),
        ("-1\u00a0+\u00a0d%", [100], [100], "-1+d100", 99),
    ],
)
def test_dice_as_people_type_them_are_rolled_as_meant(typed, sides, faces, text, total):
    dice = Scripted(*faces)
    rolled = roll_notation(typed, dice)
    assert (dice.sides, rolled.text, rolled.total) == (sides, text, total)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2d6+", "missing after the last +"),
        ("2d6 1", "missing between “2d6” and “1”"),
        ("d6d6", "missing between"),
        ("3d6kh 2", "missing between"),
        ("2x6", "“x6” is not understood"),
        ("d4/d4", "“/d4” is not understood"),
        ("2d6++1", "“++1” is not understood"),
        ("2d6+1.5", "“.5” is not understood"),
        ("d6²", "not a plain digit"),
        ("", "no dice"),
        ("20", "no dice"),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("2d6kh3", "no more than the 2 rolled"),
        ("2d6dl2", "keep at least one"),
        ("2d6L", "write 2d6kl1"),
    ],
)
def test_dice_half_understood_are_refused_with_the_cause_and_nothing_is_rolled(typed, cause):
    with pytest.raises(BadInput) as refusal:
        roll_notation(typed, Scripted())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "typed", ["9999999d999999999", "1001d6", "d1001", "600d6+401d6", "d6+1000001", "d6" + "+1" * 100]
)
def test_a_huge_roll_is_refused_before_any_die(typed):
    with pytest.raises(OverLimit):
        roll_notation(typed, Scripted())


def test_the_largest_roll_keeps_every_face():
    rolled = roll_notation("1000d1000", lambda sides: sides)
    assert (rolled.total, len(rolled.terms[0].faces)) == (1_000_000, 1000)


def test_terms_show_which_dice_were_kept():
    assert roll_notation("3d6kh2-1", Scripted(4, 4, 4)).terms == (
        Term(1, "3d6kh2", (4, 4, 4), (True, True, False), 8),
        Term(-1, "1", (), (), 1),
    )


@given(
    st.lists(st.sampled_from(["d", "2d6", "d4", "1", "3", "+", "-", " ", "kh", "kl", "dl", "L", "%", "x"])) | st.text()
)
def test_any_text_is_refused_or_means_the_same_as_its_normal_form(pieces):
    try:
        rolled = roll_notation("".join(pieces), seeded(1))
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert roll_notation(rolled.text, seeded(1)) == rolled
