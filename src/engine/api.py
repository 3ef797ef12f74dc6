"""Advice and prices for a Python program: text and chips in, text and fractions of chips out."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral

from msgspec import Struct

from engine.advice.counts import Report, gains_of, unwatched
from engine.advice.edge import Edge, count_deals, priced
from engine.advice.exact import Chances
from engine.advice.position import MOST_SEEN, Position
from engine.advice.review import both_advisers
from engine.chips import CHIP, Chips, parse_chips, spell_chips
from engine.errors import InputError, Refusal, Refused, shown
from engine.hands.cards import DECK, HAND_SIZE, Card, Cards, parse_cards, require_distinct
from engine.tables.house_rules import as_table
from engine.tables.side_bets import SideKind
from engine.tables.table import LARGEST_ANTE, Bet, Table
from engine.tables.written import amount

Amount = int | str | float | Decimal | Fraction


class Analysis(Struct, frozen=True, kw_only=True):
    """One position. Options are named `raise`, `fold`, `buy 2s` and so on; values are in chips."""

    best: str
    values: dict[str, Fraction]
    chances: dict[str, Chances]
    """For every option but the fold."""
    basic_best: str
    basic_values: dict[str, Fraction]
    luck: float
    """From 1 to 10, to one decimal."""


def advise(
    cards: str | Iterable[Card | str],
    up: Card | str,
    table: Table | str = "charron",
    *,
    ante: Amount = 10,
    bonus: bool = False,
    seen: str | Iterable[Card | str] = (),
) -> Analysis:
    """The exact value of every option for five cards against an upcard, and BASIC's estimate.

    `seen` are cards that neither the dealer nor a buy can have. BASIC ignores them.

    >>> advise("4s 7h 6c 5c Ks", up="9d").best
    'buy Ks'
    """
    position = read_position(cards, up, table, ante, bonus, seen)
    solution, estimate = both_advisers(position)
    return Analysis(
        best=str(solution.best),
        values={str(action): value / CHIP for action, value in solution.values.items()},
        chances={str(action): chances for action, chances in solution.chances.items()},
        basic_best=str(estimate.best),
        basic_values={str(action): value / CHIP for action, value in estimate.values.items()},
        luck=estimate.luck / 10,
    )


def house_edge(
    table: Table | str = "charron",
    on_progress: Report | None = None,
    *,
    ante: Amount | None = None,
    meter: Amount | None = None,
) -> Edge:
    """Count every deal at this table. It takes up to a few seconds.

    The ante matters only where a cap bites, and is the table's smallest unless given. The meter
    matters only to the jackpot's return, and is its reset unless given.
    `on_progress` is told the share that is done, from 0 to 1, and may raise to stop the count.
    """
    table = as_table(table)
    bet, jackpot = read_bet(table, ante), read_meter(table, meter)
    count = count_deals(gains_of(table, bet), on_progress or unwatched)
    return priced(count, table, bet.ante, jackpot)


def read_position(
    cards: object, up: object, table: Table | str, ante: Amount, bonus: bool, seen: object = ()
) -> Position:
    hand, upcard = read_cards(cards, up)
    others = parse_cards(_text(seen))
    if len(others) > MOST_SEEN:
        raise InputError(f"at most {MOST_SEEN} cards can be seen, not {len(others)}")
    require_distinct((*hand, upcard, *others))
    table = as_table(table)
    return Position(table, read_bet(table, ante, bonus), hand, upcard, others)


def read_cards(cards: object, up: object) -> tuple[Cards, Card]:
    hand, upcard = parse_cards(_text(cards), HAND_SIZE), Card.parse(_text(up))
    require_distinct((*hand, upcard))
    return hand, upcard


def read_bet(table: Table, ante: Amount | None = None, bonus: bool = False) -> Bet:
    """With no ante, the table's smallest."""
    if not isinstance(bonus, bool):
        raise InputError(f"bonus must be True or False, not {shown(bonus)}")
    bet = Bet(table.min_ante if ante is None else _amount(ante), bonus)
    objection = table.objection(bet)
    if objection is Refusal.ANTE_STEP:
        step, given = spell_chips(table.ante_step(bonus)), spell_chips(bet.ante)
        place = f"at {table.name}{' with the bonus' if bonus else ''}"
        raise InputError(f"the ante {place} must be a multiple of {step}, not {given}")
    if objection in (Refusal.BELOW_MINIMUM, Refusal.ABOVE_MAXIMUM):
        least, most = map(spell_chips, (table.min_ante, table.max_ante or LARGEST_ANTE))
        raise InputError(f"the ante at {table.name} must be from {least} to {most}")
    if objection:
        raise InputError(str(Refused(objection)))
    return bet


def with_side_bets(table: Table, bet: Bet, stakes: Mapping[str, object]) -> Bet:
    """`stakes` has, by a side bet's key, its amount, or True where the table fixes that."""
    for kind in SideKind:
        if stake := stakes.get(kind):
            if (side := table.side_bet(kind)) is None:
                raise InputError(f"{kind}: {Refused(Refusal.NO_SIDE_BET)}")
            bet = bet.with_side_bet(kind, side.stake or amount(kind, stake, 0, LARGEST_ANTE))
    return bet


def read_meter(table: Table, meter: Amount | None = None) -> Chips:
    """With no meter, the one that the table starts with."""
    if meter is None:
        return table.starting_meter
    if not table.progressive:
        raise InputError(f"{table.name} has no jackpot, and so no meter")
    chips = parse_chips(str(meter))
    if chips > LARGEST_ANTE:
        raise InputError(f"the meter is at most {LARGEST_ANTE // CHIP:,}")
    return chips


def _text(cards: object) -> str:
    listed = [cards]
    if isinstance(cards, Iterable) and not isinstance(cards, str):
        listed = [*islice(cards, len(DECK))]
    for card in listed:
        if not isinstance(card, str | Card):
            raise InputError(f"cards are text, such as 'As', or Card objects, not {shown(card)}")
    return " ".join(map(str, listed))


def _amount(ante: object) -> Chips:
    if isinstance(ante, str):
        return parse_chips(ante)
    if isinstance(ante, Integral) and not isinstance(ante, bool):
        ante = int(ante)  # It may be numpy's.
    if isinstance(ante, bool) or not isinstance(ante, int | float | Decimal | Fraction):
        raise InputError(f"the ante must be a number of chips, not {shown(ante)}")
    # A float is taken as it is written, so that 0.1 is a tenth.
    number = Decimal(str(ante)) if isinstance(ante, float) else ante
    if isinstance(number, Decimal) and not number.is_finite():
        raise InputError(f"the ante must be a number of chips, not {number}")
    if number <= 0:
        raise InputError(str(Refused(Refusal.NO_ANTE)))
    if number > LARGEST_ANTE // CHIP:
        raise InputError(str(Refused(Refusal.ANTE_TOO_LARGE)))
    hundredths = round(float(number) * CHIP)
    if Fraction(hundredths, CHIP) != number:
        raise InputError("the ante has more than two decimals")
    return hundredths
