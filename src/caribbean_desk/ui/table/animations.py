"""How the table gets from one view to the next. Each step changes models, then yields a pause."""

from collections.abc import Iterator

from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.shared.stakes import Party, Spot, Stake, StakesModel, nets_of, stakes_of
from caribbean_desk.ui.table import captions
from caribbean_desk.ui.table.motion import Beat
from caribbean_desk.ui.table.stage import Caption, Stage, Text
from caribbean_desk.ui.text.numbers import chips
from caribbean_desk.ui.text.poker import hand_name
from engine.advice.review import Result
from engine.cards import HAND_SIZE, Card, Cards
from engine.chips import Chips
from engine.ranking import arranged, category_of, qualifies, strength
from engine.tables import Table
from engine.view import Reveal, View

Steps = Iterator[Beat | Sound]

_HIDDEN = (None,) * HAND_SIZE
_RESULT_SIGNS = (Caption.VERDICT, Caption.DEALER_HAND, Caption.FRIEND_HAND, Caption.FRIEND_RESULT)


def sound_of(result: Result) -> Sound | None:
    if captions.verdict_caption(result).grand:
        return Sound.BIG_WIN
    return Sound.WIN if result.ledger.net > 0 else None


class Animations:
    def __init__(self, stage: Stage, table: Table, seats: int) -> None:
        self._stage, self._table = stage, table
        self._shared = seats > 1

    def sweep(self) -> None:
        stage = self._stage
        for hand in (stage.dealer, stage.mine, stage.friend):
            hand.sweep()
        self._name_my_hand(())
        self._blank_result()

    def lay_dealt(self, cards: Cards, upcard: Card) -> None:
        self._stage.mine.lay(arranged(cards))
        self._stage.dealer.lay((*_HIDDEN[1:], upcard))
        self._stage.friend.lay(_HIDDEN if self._shared else ())
        self._name_my_hand(cards)
        self._blank_result()

    def lay_revealed(self, reveal: Reveal) -> None:
        stage = self._stage
        stage.mine.lay(arranged(reveal.mine.final))
        stage.dealer.lay(arranged(reveal.dealer))
        stage.captions[Caption.DEALER_HAND] = captions.dealer_caption(reveal.dealer)
        self._name_my_hand(reveal.mine.final)
        if reveal.other:
            stage.friend.lay(arranged(reveal.other.final))
            stage.captions[Caption.FRIEND_HAND] = Text(hand_name(reveal.other.final))
        self._give_verdict(reveal)

    def put(self, stakes: StakesModel, amounts: dict[Spot, Chips], by: Party | None) -> bool:
        """Bring a seat's spots to these amounts. Says whether any chip moved."""
        changed = [
            spot
            for spot, amount in amounts.items()
            if amount != stakes[spot].amount or stakes[spot].intended
        ]
        for spot in changed:
            stakes[spot] = Stake(amounts[spot], by)
        return bool(changed)

    def show_balance(self, balance: Chips) -> None:
        self._stage.captions[Caption.BALANCE] = Text(chips(balance))

    def deal(self, view: View, upcard: Card) -> Steps:
        stage = self._stage
        had_cards = bool(stage.mine.rows)
        self.sweep()
        self.show_balance(view.me.balance)
        if self.put(stage.my_stakes, stakes_of(self._table, view.me.bet), Party.PLAYER):
            yield Sound.CHIP
        if view.other:
            self.put(stage.friend_stakes, stakes_of(self._table, view.other.bet), Party.PLAYER)
        if had_cards:
            yield Beat.SWEEP
        seats = [stage.mine, stage.friend] if self._shared else [stage.mine]
        for _ in range(HAND_SIZE):
            yield Sound.CARD
            for hand in (*(reversed(seats) if view.seat else seats), stage.dealer):
                hand.deal()
                yield Beat.NEXT_CARD
        yield Beat.FLIGHT
        yield Sound.FLIP
        stage.dealer.turn(HAND_SIZE - 1, upcard)
        for place, card in enumerate(arranged(view.cards)):
            stage.mine.turn(place, card)
            yield Beat.NEXT_TURN
        yield Beat.LIFT

    def reveal(self, reveal: Reveal, balance_after: Chips) -> Steps:
        mine = reveal.mine
        self.lay_dealt(mine.cards, reveal.dealer[-1])
        staked = stakes_of(self._table, mine.bet, mine.action.move)
        self.show_balance(balance_after - mine.ledger.net - sum(staked.values()))
        plays = [(self._stage.my_stakes, staked, nets_of(mine.ledger))]
        if other := reveal.other:
            theirs = stakes_of(self._table, other.bet, other.move)
            plays.append((self._stage.friend_stakes, theirs, nets_of(other.ledger)))

        yield from self._slide([(stakes, amounts) for stakes, amounts, _ in plays], Party.PLAYER)
        yield from self._swap(reveal)
        yield from self._turn_over(reveal)
        self._give_verdict(reveal)
        if sound := sound_of(mine):
            yield sound
        yield Beat.CELEBRATE if sound is Sound.BIG_WIN else Beat.READ
        settled = [
            (stakes, {spot: amounts[spot] + nets[spot] for spot in Spot})
            for stakes, amounts, nets in plays
        ]
        yield from self._slide(settled, Party.DEALER)
        if any(any(amounts.values()) for _, amounts in settled):
            yield Beat.SUSPENSE
        cleared = dict.fromkeys(Spot, 0)
        yield from self._slide([(stakes, cleared) for stakes, _ in settled], Party.PLAYER)

    def _slide(self, seats: list[tuple[StakesModel, dict[Spot, Chips]]], by: Party) -> Steps:
        moved = [self.put(stakes, amounts, by) for stakes, amounts in seats]
        if any(moved):
            yield from (Sound.CHIP, Beat.CHIPS)

    def _swap(self, reveal: Reveal) -> Steps:
        hand, mine = self._stage.mine, reveal.mine
        if mine.action.discard is None:
            return
        (replacement,) = set(mine.final) - set(mine.cards)
        hand.turn(hand.faces.index(mine.action.discard), replacement)
        self._name_my_hand(())
        yield from (Sound.CARD, Beat.FLIGHT)
        self._name_my_hand(mine.final)
        yield Beat.READ
        hand.arrange(arranged(mine.final))
        yield Beat.FLIGHT

    def _turn_over(self, reveal: Reveal) -> Steps:
        stage = self._stage
        if reveal.other:
            yield Sound.FLIP
            for place, card in enumerate(arranged(reveal.other.final)):
                stage.friend.turn(place, card)
                yield Beat.NEXT_TURN
            stage.captions[Caption.FRIEND_HAND] = Text(hand_name(reveal.other.final))
        for place in reversed(range(HAND_SIZE - 1)):
            stage.dealer.turn(place, reveal.dealer[place])
            yield from (Sound.FLIP, Beat.SUSPENSE)
        stage.dealer.arrange(arranged(reveal.dealer))
        yield Beat.FLIGHT
        stage.captions[Caption.DEALER_HAND] = captions.dealer_caption(reveal.dealer)

    def _give_verdict(self, reveal: Reveal) -> None:
        stage, lit = self._stage, captions.deciding_cards(reveal)
        stage.mine.mark(lit)
        stage.dealer.mark(lit)
        stage.captions[Caption.VERDICT] = captions.verdict_caption(reveal.mine)
        if reveal.other:
            stage.captions[Caption.FRIEND_RESULT] = captions.friend_result_caption(reveal.other)

    def _name_my_hand(self, cards: Cards) -> None:
        self._stage.captions[Caption.MY_HAND] = Text(hand_name(cards) if cards else "")
        can_win = cards and qualifies(strength(cards))
        self._stage.pays.show(self._table, category_of(strength(cards)) if can_win else None)

    def _blank_result(self) -> None:
        for caption in _RESULT_SIGNS:
            self._stage.captions[caption] = Text()
