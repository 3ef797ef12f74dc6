"""What sets a table apart, and what it costs to play there."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from caribbean_desk.ui.text.language import isolated, tr, translated
from caribbean_desk.ui.text.numbers import chips, count, percent
from caribbean_desk.ui.text.poker import bonus_name, category_name, side_bet_name, table_title
from engine.advice.edge import Edge, bonus_return, side_return
from engine.chips import Chips
from engine.hands.ranking import CATEGORIES, Category
from engine.tables.side_bets import WHOLE
from engine.tables.table import TABLES, BonusKind, Table

T = TypeVar("T")


def titles_of(tables: Iterable[Table]) -> dict[Table, str]:
    return distinct_titles({table: table.name for table in tables})


def distinct_titles(names: Mapping[T, str]) -> dict[T, str]:
    """Tables may share a name. In a list, the second is then marked (2), and so on."""
    titles, seen = {}, Counter[str]()
    for key, name in names.items():
        title = table_title(name)
        seen[title] += 1
        titles[key] = f"{isolated(title)} ({seen[title]})" if seen[title] > 1 else title
    return titles


def unusual_pays(table: Table) -> list[str]:
    """Where the raise pays differently from the built-in table that it is most like."""
    differences = (
        [hand for hand in CATEGORIES if table.raise_pays[hand] != usual.raise_pays[hand]]
        for usual in TABLES.values()
    )
    return [
        f"{category_name(hand)} {count(table.raise_pays[hand])}:1"
        for hand in min(differences, key=len)
    ]


def traits(table: Table) -> str:
    switches = (option for option in table.options if option.is_switch)
    return " · ".join([*(str(translated(each.brief)) for each in switches), limits(table)])


def limits(table: Table) -> str:
    return " · ".join(limits_of(table)) or tr("No limit")


def limits_of(table: Table) -> list[str]:
    """The range of the ante, and each other amount that the table sets."""
    lines = []
    if table.max_ante:
        lines.append(tr("Ante {low}–{high}", low=chips(table.min_ante), high=chips(table.max_ante)))
    elif table.min_ante > table.ante_unit:
        lines.append(tr("Ante from {low}", low=chips(table.min_ante)))
    amounts = ((option, n) for option, n in table.options.items() if not option.is_switch)
    return lines + [f"{translated(each.brief)} {chips(n)}" for each, n in amounts if each.brief]


def options_explained(table: Table) -> list[str]:
    return [
        str(translated(option.about))
        if option.is_switch
        else tr(
            "{option}: {amount}. {about}",
            option=translated(option.name),
            amount=chips(amount),
            about=translated(option.about),
        )
        for option, amount in table.options.items()
    ]


def prizes_of(table: Table, hand: Category, odds: Callable[[int], str]) -> list[str]:
    """What the raise pays, and then the bonus and each side bet. Empty where nothing is."""

    def spelt(prize: int, in_chips: object) -> str:
        return "" if not prize else count(prize) if in_chips else odds(prize)

    prizes = [spelt(table.raise_pays[hand], in_chips=False)]
    if table.has_bonus:
        prizes.append(spelt(table.bonus_pays[hand], table.bonus_kind is BonusKind.COIN))
    for side in table.side_bets:
        share = side.meter.shares[hand] if side.meter else 0
        of_the_meter = share and percent(Fraction(share, WHOLE), 2 if share % 100 else 0)
        prizes.append(of_the_meter or spelt(side.pays[hand], side.stake))
    return prizes


def side_bet_returns(table: Table, meter: Chips | None = None) -> dict[str, str]:
    """By each bet's name, the share of its stake that it gives back. With no meter, at reset."""
    bonus = bonus_return(table)
    shares = {} if bonus is None else {bonus_name(table): bonus}
    shares |= {side_bet_name(side.kind): side_return(side, meter) for side in table.side_bets}
    return {name: percent(share, 1) for name, share in shares.items()}


def returns_in_brief(table: Table, meter: Chips | None = None) -> str:
    returns = side_bet_returns(table, meter).items()
    return " · ".join(tr("{bet} returns {share}", bet=bet, share=share) for bet, share in returns)


def at_ante(text: str, table: Table, ante: Chips) -> str:
    """Names the ante where a cap makes a figure depend on it."""
    if not table.max_payout:
        return text
    return tr("At an ante of {ante}: {text}", ante=chips(ante), text=text)


def edge_in_brief(edge: Edge) -> str:
    share = percent(abs(edge.percent) / 100, 2)
    if edge.favours_player:
        return tr("Player's edge {share}", share=share)
    return tr("House edge {share}", share=share)


def character(table: Table) -> str:
    """What a table is like to play, in a few words."""
    if table.buying:
        return tr("Swap a card")
    if any(side.meter for side in table.side_bets):
        return tr("Chase the jackpot")
    return tr("Bet on six cards") if table.side_bets else tr("Just raise or fold")


def open_hands_edge(table: Table, hands: int, ante: Chips | None = None) -> str:
    """Empty at a table whose figure is not stored."""
    from engine.advice.open_hands.edge import stored_open_edge  # Not needed for the first frame.

    if not (stored := stored_open_edge(table, hands, ante or table.usual_ante)):
        return ""
    fields = {"hands": hands, "share": percent(abs(stored[0]) / 100, 1)}
    if stored[0] < 0:
        return tr("With {hands} hands, best play beats the house by about {share}.", **fields)
    return tr("With {hands} hands, the house keeps an edge of about {share}.", **fields)
