import pytest
from hypothesis import given
from hypothesis import strategies as st

from numbermind_tui.core import PRESETS, CodeError, Rules
from tests.helpers import LOGIC, NUMBERMIND, any_rules, positions


@pytest.mark.parametrize(
    "text",
    [
        "68456231",
        "68 456 231",
        "68-45-62-31",
        "68.45.62.31",
        "6,8,4,5,6,2,3,1",
        "68\u00a0456\u202f231",
        "68–45–62–31",
        " \t68456231\r\n",
        "\ufeff68456231",
        "６８４５６２３１",
        "٦٨٤٥٦٢٣١",
        "\u200f۶۸۴۵۶۲۳۱",
    ],
)
def test_the_same_number(text):
    assert NUMBERMIND.parse(text) == (6, 8, 4, 5, 6, 2, 3, 1)


@pytest.mark.parametrize(
    "text", ["RGBYK", "r g b y k", "Red, green, blue, yellow, black", "45678", "red GB YK", "RG67k"]
)
def test_the_same_colours(text):
    assert LOGIC.format(LOGIC.parse(text)) == "RGBYK"


def test_silver_has_three_names_and_cyan_is_key_0():
    assert PRESETS["advanced"].parse("grey gray silver cyan tan") == (1, 1, 1, 9, 11)
    assert PRESETS["advanced"].parse("SSS0T") == (1, 1, 1, 9, 11)


@pytest.mark.parametrize(
    "text", ["2 red 2 blue", "red 2, blue 2", "2 reds, blue, 1", "red GB 4", "2R2B", "2 r 2 b"]
)
def test_numbers_among_colours_are_not_taken_for_keys(text):
    with pytest.raises(CodeError, match="cannot mix numbers and colours"):
        PRESETS["classic"].parse(text)


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        (NUMBERMIND, "6845623", "7 digits, need 8"),
        (NUMBERMIND, "684562319", "9 digits, need 8"),
        (NUMBERMIND, "", "0 digits, need 8"),
        (NUMBERMIND, "6845623Z", "'Z' is not a digit"),
        (NUMBERMIND, "+68456231", "cannot start with"),
        (NUMBERMIND, "-68456231", "cannot start with"),
        (NUMBERMIND, "0x456231", "'x' is not a digit"),
        (NUMBERMIND, "6845_6231", "'_' is not a digit"),
        (NUMBERMIND, "6845623²", "'²' is not a digit"),
        (NUMBERMIND, "6845\n6231", "more than one line"),
        (NUMBERMIND, "6845623\ufffd", "an unreadable character"),
        (NUMBERMIND, "68456231" + " " * 993, "over 1,000 characters"),
        (LOGIC, "RGBYP", "purple is not in this game"),
        (LOGIC, "red green blue lime black", "'lime' is not a colour"),
        (LOGIC, "red green blue pink black", "pink is not in this game"),
        (PRESETS["bulls"], "1231", "1 twice: this game allows no repeats"),
        (Rules(3, 4, "digits", 5, "marks"), "014", "4 is not in this game"),
        (Rules(3, 6, "colours", 5, "pegs", "never"), "RWR", "red twice"),
    ],
)
def test_refusals_name_the_cause(rules, text, cause):
    with pytest.raises(CodeError, match=cause):
        rules.parse(text)


def test_logic_allows_repeats_in_guesses_only():
    assert LOGIC.parse("RRGBY") == (3, 3, 4, 5, 6)
    with pytest.raises(CodeError, match="no repeats in the secret"):
        LOGIC.parse("RRGBY", secret=True)


@pytest.mark.parametrize(
    ("one", "other"), [("RRGBY", "WSOKK"), ("RGBYZ", "QWSOK"), ("RGBYP", "TWSOK"), ("RG", "WS")]
)
def test_the_refusal_of_a_secret_does_not_depend_on_it(one, other):
    messages = set()
    for text in (one, other):
        with pytest.raises(CodeError) as refusal:
            LOGIC.parse(text, secret=True)
        messages.add(str(refusal.value))
    assert len(messages) == 1


@given(positions(10, 12))
def test_what_is_formatted_parses_back(position):
    rules, secret, _ = position
    assert rules.parse(rules.format(secret), secret=True) == secret


@given(any_rules(), st.text() | st.text("0123456789 -wsorg", max_size=12))
def test_any_text_is_a_legal_code_or_a_printable_refusal(rules, text):
    try:
        code = rules.parse(text)
    except CodeError as refusal:
        assert str(refusal).isprintable()
    else:
        assert len(code) == rules.length
        assert max(code) < rules.symbols
