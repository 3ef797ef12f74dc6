"""Who won a hand, and what each stake gains or loses."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.chips import Chips
from engine.deal.actions import Action, Move
from engine.deal.dealing import dealer_hand, dealt_to, final_hands
from engine.hands.cards import Card, Cards
from engine.hands.ranking import Category, Strength, category_of, qualifies, strength
from engine.tables.table import Bet, BonusKind, Table


class Outcome(StrEnum):
    FOLD = auto()
    NO_QUALIFY = auto()
    WIN = auto()
    TIE = auto()
    LOSS = auto()


class Stake(StrEnum):
    """The stakes that are not a table's side bets."""

    ANTE = auto()
    RAISE = auto()
    FEE = auto()
    BONUS = auto()
    POT = auto()


_DECIDED = (Stake.ANTE, Stake.RAISE, Stake.FEE, Stake.BONUS)


class Entry(Struct, frozen=True):
    kind: str
    """A `Stake`, or a side bet's kind."""
    stake: Chips
    net: Chips
    """The gain, or the loss if negative."""
    hand: Category | None = None
    """What a side bet was settled on."""


class Ledger(Struct, frozen=True):
    """An entry for each stake that was placed."""

    entries: tuple[Entry, ...]

    def on(self, kind: str) -> Chips:
        """The net of one stake, which is zero if it was not placed."""
        return sum(each.net for each in self.entries if each.kind == kind)

    def returned(self, kind: str) -> Chips:
        """What came back of one stake, with its prize."""
        return sum(each.stake + each.net for each in self.entries if each.kind == kind)

    @property
    def net(self) -> Chips:
        return sum(each.net for each in self.entries)

    @property
    def main_net(self) -> Chips:
        """The net of the stakes that the decision bears on."""
        return sum(each.net for each in self.entries if each.kind in _DECIDED)

    @property
    def side_bets(self) -> tuple[Entry, ...]:
        return tuple(each for each in self.entries if each.hand)

    @property
    def extras(self) -> tuple[Entry, ...]:
        """The bonus, the side bets and the pot."""
        return tuple(each for each in self.entries if each.kind not in _DECIDED[:-1])


def main_entries(table: Table, bet: Bet, move: Move, nets: Sequence[Chips]) -> tuple[Entry, ...]:
    """From the nets of the ante, the raise, the fee and the bonus."""
    stakes = bet.ante, move.raise_stake(bet), move.fee(bet), table.bonus_stake(bet)
    return tuple(Entry(*each) for each in zip(_DECIDED, stakes, nets, strict=True) if each[1])


def showdown(hand: Strength, dealer: Strength) -> Outcome:
    """The outcome for a seat that did not fold."""
    if not qualifies(dealer):
        return Outcome.NO_QUALIFY
    if hand == dealer:
        return Outcome.TIE
    return Outcome.WIN if hand > dealer else Outcome.LOSS


def ledger(table: Table, bet: Bet, move: Move, outcome: Outcome, final: Category) -> Ledger:
    """Without the side bets, which advice leaves out."""
    raised = move.raise_stake(bet)
    match outcome:
        case Outcome.WIN:
            on_ante, on_raise = bet.ante, table.raise_prize(raised, final)
        case Outcome.NO_QUALIFY:
            on_ante, on_raise = bet.ante, 0
        case Outcome.TIE:
            on_ante, on_raise = 0, 0
        case Outcome.LOSS | Outcome.FOLD:
            on_ante, on_raise = -bet.ante, -raised
    nets = on_ante, on_raise, -move.fee(bet), _on_bonus(table, bet, move, outcome, final)
    return Ledger(main_entries(table, bet, move, nets))


def _on_bonus(table: Table, bet: Bet, move: Move, outcome: Outcome, final: Category) -> Chips:
    stake, prize = table.bonus_stake(bet), table.bonus_pays[final]
    if not prize or move is not Move.RAISE or outcome not in (Outcome.WIN, Outcome.NO_QUALIFY):
        return -stake
    return stake * prize - (stake if table.bonus_kind is BonusKind.COIN else 0)


def settle(
    table: Table, bet: Bet, move: Move, final: Cards, dealer: Cards
) -> tuple[Outcome, Ledger]:
    hand = strength(final)
    outcome = Outcome.FOLD if move is Move.FOLD else showdown(hand, strength(dealer))
    return outcome, ledger(table, bet, move, outcome, category_of(hand))


class Play(Struct, frozen=True, kw_only=True):
    """One seat's part in a settled hand."""

    bet: Bet
    cards: Cards
    """As dealt."""
    action: Action
    final: Cards
    outcome: Outcome
    ledger: Ledger
    advised: bool | None = None
    """Whether the player saw advice before deciding. None if that is not known."""
    stand_in: bool = False
    """A stand-in decided for an absent player."""
    last_deal: bool = False
    """Of a tournament, where the standings may call for a gamble."""

    @property
    def is_judged(self) -> bool:
        """Whether it counts in the measures of the player's decisions."""
        return not (self.stand_in or self.last_deal)

    def with_entry(self, entry: Entry) -> "Play":
        return replace(self, ledger=Ledger((*self.ledger.entries, entry)))


def play_out(table: Table, deck: Cards, place: int, bet: Bet, actions: Sequence[Action]) -> Play:
    """Settle the seat that was dealt to in this place, given every seat's action. No side bets."""
    action, final = actions[place], final_hands(deck, actions)[place]
    outcome, gains = settle(table, bet, action.move, final, dealer_hand(deck, len(actions)))
    return Play(
        bet=bet,
        cards=dealt_to(deck, place, len(actions)),
        action=action,
        final=final,
        outcome=outcome,
        ledger=gains,
    )


def settle_side_bets(table: Table, play: Play, upcard: Card, meter: Chips) -> tuple[Play, Chips]:
    """The play with its side bets settled, and what is left on the meter."""
    for side in table.side_bets:
        if stake := play.bet.on(side.kind):
            hand = side.category(play.cards, upcard)
            play = play.with_entry(Entry(side.kind, stake, side.net(stake, hand, meter), hand))
            meter = side.meter_after(hand, meter)
    return play, meter
