"""Challenge codes and dailies. The pinned values are promises: never change them."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numbermind_tui.core import PRESETS, CodeError, Game, Rules
from numbermind_tui.core.secrets import challenge
from numbermind_tui.core.secrets.daily import daily_secret, parse_day
from tests.helpers import LOGIC, NUMBERMIND, positions

CODE = "1JEQ-ZJ58-4FPC-QHZR"
BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
TODAY = date(2026, 12, 25)


def encode(rules, secret):
    return challenge.encode(Game(rules, secret))


def decode(code):
    game = challenge.decode(code)
    return game.rules, game.secret


@pytest.mark.parametrize(
    ("code", "rules", "secret"),
    [
        (CODE, NUMBERMIND, "68456231"),
        ("14JX-YMEH-71CH-4TFW", LOGIC, "RGBYK"),
        ("145E-E591-S9TC-JGYJ", PRESETS["bulls"], "0912"),
        (
            "1E8Y-0FHG-H12B-8FEV-7RD0",
            Rules(10, 12, "colours", 20, "marks", hard=True),
            "TTTTTTTTTM",
        ),
    ],
)
def test_pinned_challenges(code, rules, secret):
    assert decode(code) == (rules, rules.parse(secret))
    assert encode(rules, rules.parse(secret)) == code


@pytest.mark.parametrize(
    ("game", "secret"),
    [
        ("numbermind", "38183781"),
        ("logic", "WRKSY"),
        ("mastermind", "GSRGB"),
        ("advanced", "GWBMT"),
        ("classic", "GSGS"),
        ("bulls", "9275"),
    ],
)
def test_pinned_dailies(game, secret):
    rules = PRESETS[game]
    assert rules.format(daily_secret(rules, TODAY)) == secret
    assert rules.format(daily_secret(replace(rules, hard=True), TODAY)) == secret
    assert rules.format(daily_secret(rules, date(2026, 12, 24))) != secret


@given(positions(10, 12), st.booleans(), st.none() | st.integers(0, 20))
def test_any_game_survives_a_careless_copy(position, hard, hints):
    rules, secret, _ = position
    rules = replace(rules, hard=hard, hints=hints)
    careless = encode(rules, secret).replace("0", "O").replace("1", "l").replace("-", " ").lower()
    assert decode(f" {careless}\r\n") == (rules, secret)


def test_every_single_slip_is_refused():
    code = CODE.replace("-", "")
    cuts = [(code[:at], code[at:]) for at in range(len(code) + 1)]
    slips = {a + c + b[skip:] for a, b in cuts for c in ("", *BASE32) for skip in (0, 1)}
    slips |= {a + b[1] + b[0] + b[2:] for a, b in cuts[:-2]}
    for slip in slips - {code}:
        with pytest.raises(CodeError):
            decode(slip)


@given(st.text() | st.text(BASE32, max_size=24).map("1".__add__))
def test_arbitrary_text_is_refused(text):
    with pytest.raises(CodeError) as refusal:
        decode(text)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    "text", ["2026-12-24", "2026/12/24", "20261224", "Yesterday", "２０２６.12.24"]
)
def test_dates(text):
    assert parse_day(text, TODAY) == date(2026, 12, 24)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2026", "ambiguous"),
        ("2026-02-30", "not in the calendar"),
        ("2026-12-26", "not out yet"),
        ("soon", "not a date"),
    ],
)
def test_bad_dates(text, cause):
    with pytest.raises(CodeError, match=cause):
        parse_day(text, TODAY)
