"""How the table gets from one view to the next. Each step changes models, then yields a pause."""

from collections.abc import Iterator

from msgspec.structs import replace

from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.kit.models import Cell
from caribbean_desk.ui.shared.cards.hand import HandModel, LaidCard
from caribbean_desk.ui.shared.cards.order import as_held
from caribbean_desk.ui.shared.tables.stakes import Spot, nets_of, stakes_of
from caribbean_desk.ui.table.presenter import captions
from caribbean_desk.ui.table.presenter.contest import pot_winnings
from caribbean_desk.ui.table.presenter.motion import Beat
from caribbean_desk.ui.table.presenter.stage import (
    ChipStack,
    Party,
    Stage,
    Text,
    Tier,
    Verdict,
)
from caribbean_desk.ui.text.poker import hand_name
from engine.advice.review import Result
from engine.chips import Chips
from engine.deal.settlement import Outcome, Stake
from engine.hands.cards import HAND_SIZE, Card, Cards
from engine.hands.ranking import arranged
from engine.session.view import OtherResult, Reveal, Showdown, View
from engine.tables.table import Bet, Table

Steps = Iterator[Beat | Sound]

FANFARES = {
    Tier.SMALL: (Sound.CLINK, Beat.SUSPENSE),
    Tier.GOOD: (Sound.WIN, Beat.CHEER),
    Tier.BIG: (Sound.BIG_WIN, Beat.CELEBRATE),
    Tier.HUGE: (Sound.HUGE_WIN, Beat.TRIUMPH),
    Tier.JACKPOT: (Sound.JACKPOT, Beat.JACKPOT),
}

_HIDDEN = (None,) * HAND_SIZE
_CONTESTED = (Outcome.WIN, Outcome.LOSS)


class Animations:
    """`lay_…` shows a state at once. `deal` and `reveal` get there step by step."""

    def __init__(self, stage: Stage, table: Table) -> None:
        self._stage, self._table = stage, table

    def sweep(self) -> None:
        stage = self._stage
        for hand in (stage.dealer, stage.mine, *(friend.hand for friend in stage.friends)):
            hand.sweep()
        self._unname_my_hand()
        self._blank_result()

    def lay_dealt(self, view: View, upcard: Card, in_casino: bool) -> None:
        dealt = {other.seat: other.cards for other in view.others if other.bet}
        named = None if in_casino and not view.me.action else view.me.bet
        self._lay_before_reveal(named, as_held(view.cards, in_casino), upcard, dealt)

    def lay_revealed(
        self, showdown: Showdown, results: list[OtherResult], victory: Verdict | None
    ) -> None:
        stage, finals = self._stage, {each.seat: arranged(each.final) for each in results}
        stage.dealer.lay(showdown.dealer)
        stage.mine.lay(arranged(showdown.mine.final) if isinstance(showdown, Reveal) else ())
        for seat in stage.seating.value:
            stage.friend(seat).hand.lay(finals.get(seat, ()))
        for result in results:
            _dim_if_beaten(stage.friend(result.seat).hand, result)
        self._compare(showdown)
        if isinstance(showdown, Reveal):
            self._name_my_hand(showdown.mine, showdown.dealer[-1], settled=True)
            stage.verdict.set(victory or captions.verdict_of(self._table, showdown.mine))

    def put(self, amounts: dict[Spot, Chips], by: Party) -> bool:
        """Bring the player's spots to these amounts. Says whether any chip moved."""
        moved = [_put(self._stage.stakes[spot], amount, by) for spot, amount in amounts.items()]
        return any(moved)

    def put_friends(self, view: View) -> None:
        for other in view.others:
            if other.seat in self._stage.seating.value:
                posted = self._table.posted(other.bet) if other.bet else 0
                _put(self._stage.friend(other.seat).stake, posted, Party.PLAYER)

    def deal(self, view: View, upcard: Card, in_casino: bool) -> Steps:
        stage = self._stage
        had_cards = bool(stage.dealer.rows)
        self.sweep()
        stage.balance.set(view.me.balance)
        stage.meter.set(view.meter)
        self.put_friends(view)
        if self.put(stakes_of(self._table, view.me.bet), Party.PLAYER):
            yield Sound.CHIP
        stage.pot.set(ChipStack(view.pot, Party.PLAYER))
        if had_cards:
            yield Beat.SWEEP
        hands = {other.seat: stage.friend(other.seat).hand for other in view.others if other.bet}
        if view.cards:
            hands[view.seat] = stage.mine
        for _ in range(HAND_SIZE):
            yield Sound.CARD
            for hand in (*(hands[seat] for seat in sorted(hands)), stage.dealer):
                hand.deal()
                yield Beat.NEXT_CARD if len(hands) < 3 else Beat.NEXT_CARD_OF_MANY
        yield from (Beat.FLIGHT, Sound.FLIP)
        stage.dealer.turn(HAND_SIZE - 1, upcard)
        if view.cards:
            yield from _turn_over(stage.mine, as_held(view.cards, in_casino))
        for other in view.others:
            if other.cards:
                yield from _turn_over(
                    hands[other.seat], arranged(other.cards), Beat.NEXT_CARD_OF_MANY
                )
        yield Beat.LIFT

    def reveal(self, showdown: Showdown, after: View) -> Steps:
        """The dealer's cards turn, the player is paid, and then each friend in turn."""
        stage, upcard = self._stage, showdown.dealer[-1]
        mine = showdown.mine if isinstance(showdown, Reveal) else None
        results = [each for each in showdown.others if each.seat in stage.seating.value]
        bet, cards = (mine.bet, arranged(mine.cards)) if mine else (None, ())
        shown = {at.seat: stage.friend(at.seat).hand.faces for at in results}
        dealt = {seat: tuple(filter(None, faces)) for seat, faces in shown.items()}
        self._lay_before_reveal(
            bet, cards, upcard, dealt if after.policy.face_up else dict.fromkeys(dealt, ())
        )
        balance = after.me.balance + after.me.staked(self._table)
        if mine:
            staked = stakes_of(self._table, mine.bet, mine.action.move)
            stage.balance.set(balance - sum(at.stake + at.net for at in mine.ledger.entries))
            if self.put(staked, Party.PLAYER):
                yield Sound.CHIP
        yield from self._show_raises(results)
        if mine:
            yield from self._swap(mine, upcard)
        for place, card in enumerate(showdown.dealer[:-1]):
            stage.dealer.turn(place, card)
            yield from (Sound.FLIP, Beat.LAST_CARD if place == HAND_SIZE - 3 else Beat.SUSPENSE)
        self._compare(showdown)
        stage.meter.set(after.meter)
        if mine:
            self._name_my_hand(mine, upcard, settled=True)
            yield from self._pay_me(mine, balance)
        balances = {other.seat: other.balance for other in after.others}
        for result in results:
            yield from self._pay_friend(result, balances[result.seat], after)
        for seat, share in pot_winnings(after, showdown).items():
            seating = stage.seating.value
            winner = seating.index(seat) if seat in seating else Party.PLAYER
            stage.pot.set(ChipStack(max(stage.pot.value.amount - share, 0), winner))
            yield from (Sound.WIN if seat == after.seat else Sound.CLINK, Beat.CHEER)
        if victory := captions.victory(after):
            yield Beat.READ
            stage.cheered.set(False)
            stage.verdict.set(victory)
            stage.cheered.set(True)
            yield from FANFARES[victory.tier]

    def _lay_before_reveal(
        self, bet: Bet | None, cards: Cards, upcard: Card, dealt: dict[int, Cards]
    ) -> None:
        """`dealt` has each friend in the hand, with their cards if those are open.

        With no `bet`, the player's hand is not named.
        """
        stage = self._stage
        stage.mine.lay(cards)
        stage.dealer.lay((*_HIDDEN[1:], upcard))
        for seat in stage.seating.value:
            hidden = _HIDDEN if seat in dealt else ()
            stage.friend(seat).hand.lay(arranged(dealt[seat]) if dealt.get(seat) else hidden)
        self._blank_result()
        if bet and cards:
            stage.my_name.set(Text(hand_name(cards)))
            stage.paying.set(captions.paying_hands(self._table, bet, cards, cards, upcard))
        else:
            self._unname_my_hand()

    def _show_raises(self, results: list[OtherResult]) -> Steps:
        """One friend after another, so that no frame has to redraw them all."""
        stage, staked = self._stage, {each.seat: self._staked(each) for each in results}
        for seat in stage.seating.value:
            yield Beat.NEXT_CARD_OF_MANY
            friend = stage.friend(seat)
            plate = friend.plate.value
            friend.plate.set(replace(plate, awaited=False, absent=False, status=Text()))
            _put(friend.stake, staked.get(seat, 0), Party.PLAYER)
        yield Beat.CHIPS

    def _swap(self, mine: Result, upcard: Card) -> Steps:
        if mine.action.discard is None:
            return
        hand, (bought,) = self._stage.mine, set(mine.final) - set(mine.cards)
        place = hand.faces.index(mine.action.discard)
        self._unname_my_hand()
        hand.put(place, LaidCard(bought, squeezed=True))
        yield from (Sound.CARD, Beat.SQUEEZE, Sound.FLIP)
        hand.turn(place, bought)
        yield Beat.LIFT
        self._name_my_hand(mine, upcard, settled=False)
        yield Beat.SUSPENSE
        hand.arrange(arranged(mine.final))
        yield Beat.FLIGHT

    def _compare(self, showdown: Showdown) -> None:
        stage = self._stage
        against: Cards = ()
        stage.dealer_name.set(captions.dealer_caption(showdown.dealer))
        if isinstance(showdown, Reveal):
            _light(stage.mine, showdown.mine, showdown.dealer)
            if showdown.mine.outcome in _CONTESTED:
                against = showdown.mine.final
            elif showdown.mine.outcome is Outcome.FOLD:
                return  # Lit, the dealer's hand would seem to have beaten the folded one.
        stage.dealer.mark(captions.telling_cards(showdown.dealer, against))

    def _pay_me(self, mine: Result, balance: Chips) -> Steps:
        stage, verdict = self._stage, captions.verdict_of(self._table, mine)
        staked, nets = stakes_of(self._table, mine.bet, mine.action.move), nets_of(mine.ledger)
        stage.verdict.set(verdict)
        yield Beat.SUSPENSE
        settled = {spot: staked[spot] + nets[spot] for spot in Spot}
        if self.put(settled, Party.DEALER):
            yield from (Sound.CHIP, Beat.CHIPS)
        if any(settled.values()):
            yield Beat.SUSPENSE
        self.put(dict.fromkeys(Spot, 0), Party.PLAYER)
        stage.balance.set(balance)
        if verdict.tier in FANFARES:
            stage.cheered.set(True)
            yield from FANFARES[verdict.tier]

    def _pay_friend(self, result: OtherResult, balance: Chips, after: View) -> Steps:
        friend, ledger = self._stage.friend(result.seat), result.ledger
        back = self._staked(result) + ledger.net - ledger.on(Stake.POT)
        yield Sound.FLIP
        if None in friend.hand.faces:
            yield from _turn_over(friend.hand, arranged(result.final), Beat.NEXT_CARD_OF_MANY)
        friend.hand.lay(arranged(result.final))
        yield Beat.LIFT
        _dim_if_beaten(friend.hand, result)
        plate = captions.with_result(friend.plate.value, result, after)
        friend.plate.set(replace(plate, status=Text(), balance=balance))
        _put(friend.stake, back, Party.DEALER)
        is_big = captions.verdict_of(self._table, result).tier >= Tier.BIG
        yield from (Sound.WIN, Beat.CHEER) if is_big else (Sound.CHIP, Beat.CHIPS)
        _put(friend.stake, 0, Party.PLAYER)

    def _staked(self, result: OtherResult) -> Chips:
        return self._table.posted(result.bet) + result.move.stake(result.bet)

    def _name_my_hand(self, mine: Result, upcard: Card, settled: bool) -> None:
        """Once the hand is settled, only the lines that paid stay lit."""
        held = captions.paying_hands(self._table, mine.bet, mine.cards, mine.final, upcard)
        lost = {spot for spot, net in nets_of(mine.ledger).items() if settled and net <= 0}
        self._stage.my_name.set(Text(hand_name(mine.final)))
        self._stage.paying.set({spot: hand for spot, hand in held.items() if spot not in lost})

    def _unname_my_hand(self) -> None:
        self._stage.my_name.set(Text())
        self._stage.paying.set({})

    def _blank_result(self) -> None:
        self._stage.dealer_name.set(Text())
        self._stage.cheered.set(False)
        self._stage.verdict.set(Verdict())


def _turn_over(hand: HandModel, cards: Cards, pause: Beat = Beat.NEXT_TURN) -> Steps:
    for place, card in enumerate(cards):
        hand.turn(place, card)
        yield pause


def _dim_if_beaten(hand: HandModel, result: OtherResult) -> None:
    if result.outcome in (Outcome.FOLD, Outcome.LOSS):
        hand.dim()
    else:
        hand.mark()


def _light(hand: HandModel, result: Result, dealer: Cards) -> None:
    if result.outcome is Outcome.FOLD:
        hand.dim()
    else:
        contested = result.outcome in _CONTESTED
        hand.mark(captions.telling_cards(result.final, dealer if contested else ()))


def _put(spot: Cell[ChipStack], amount: Chips, by: Party) -> bool:
    if moves := amount != spot.value.amount or spot.value.intended:
        spot.set(ChipStack(amount, by))
    return moves
