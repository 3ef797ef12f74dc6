"""Amounts, shares and times, in the player's locale."""

from fractions import Fraction

from PySide6.QtCore import QDateTime, QLocale

from caribbean_desk.ui.text.language import tr
from engine.chips import CHIP, Chips, parse_chips, spell_chips
from engine.session.result import Totals
from engine.tables.table import LARGEST_ANTE

NOTHING_YET = "–"
_FINEST_CHANCE = Fraction(1, 1000)


def chips(amount: Chips | Fraction | float, signed: bool = False, decimals: bool = False) -> str:
    """Hundredths of a chip, with decimals only if there are any or a column wants them."""
    locale, rounded = QLocale(), round(amount)
    whole, hundredths = divmod(abs(rounded), CHIP)
    text = locale.toString(whole)
    if hundredths or decimals:
        text += locale.toString(hundredths / CHIP, "f", 2).removeprefix(locale.zeroDigit())
    return ("−" if rounded < 0 else "+" if signed and rounded else "") + text


def gain(amount: Chips | Fraction | float) -> str:
    """A net or a value, always with its sign and two decimals."""
    return chips(amount, signed=True, decimals=True)


def cost(amount: Fraction | float) -> str:
    """A cost under a hundredth still is one, and must not read as zero."""
    return chips(amount if not amount or amount >= 1 else 1, decimals=True)


def typed_chips(amount: Chips) -> str:
    """As one would type it: ungrouped, so that digits can be added."""
    return spell_chips(amount).removesuffix(".00").replace(".", QLocale().decimalPoint())


def read_chips(text: str) -> Chips:
    """What `chips` shows means what it says, so 1,000 in English is not ambiguous."""
    number, _ = QLocale().toDouble(text)
    amount = round(number * CHIP) if 0 < number < LARGEST_ANTE else 0
    return amount if text.strip() == chips(amount) else parse_chips(text)


def count(number: int) -> str:
    return QLocale().toString(number)


def decimal(number: float | Fraction, places: int = 1) -> str:
    return QLocale().toString(float(number), "f", places).replace("-", "−")


def percent(share: float | Fraction, places: int = 0) -> str:
    return tr("{number}\u00a0%", number=decimal(share * 100, places))


def luck(tenths: int | Fraction | float) -> str:
    """Halves round up, as they do in a hand's own luck."""
    return decimal(int(tenths + Fraction(1, 2)) / 10)


def mean_luck(totals: Totals) -> str:
    return luck(Fraction(totals.luck, totals.hands)) if totals.hands else NOTHING_YET


def skill_per_hand(totals: Totals) -> str:
    return gain(Fraction(totals.skill, totals.decided)) if totals.decided else NOTHING_YET


def session_figures(totals: Totals) -> str:
    return tr(
        "Mean luck {luck} · Skill (how it went vs BASIC) {skill} a hand",
        luck=mean_luck(totals),
        skill=skill_per_hand(totals),
    )


def moment(seconds: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    return QLocale().toString(when, QLocale.FormatType.ShortFormat)


def chance(share: Fraction) -> str:
    """To one decimal, but what is unlikely or likely never reads as impossible or certain."""
    if 0 < share < _FINEST_CHANCE:
        return f"<{percent(_FINEST_CHANCE, 1)}"
    if 1 - _FINEST_CHANCE < share < 1:
        return f">{percent(1 - _FINEST_CHANCE, 1)}"
    return percent(share, 1)
