"""A snapshot of the table. The widgets round the felt are drawn from it, and from nothing else."""

from enum import Enum, auto

from msgspec import Struct

from caribbean_desk.play.seat import Link, Player, Presence
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.shared.commands import Do
from caribbean_desk.ui.text.companions import companion_label, companion_name
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import friend_name
from engine.deal.actions import Action
from engine.session.commands import FreshChips, Start
from engine.session.permissions import allows
from engine.session.result import Standing
from engine.session.view import OtherResult, View
from engine.tables.table import Bet


class Animation(Enum):
    MY_DEAL = auto()
    OTHERS_DEAL = auto()
    REVEAL = auto()
    REVEAL_WITH_BUY = auto()


class Status(Struct, frozen=True):
    view: View
    """The one that the animations have reached."""
    animation: Animation | None
    shows_result: bool
    bet: Bet
    """Laid out, but not posted."""
    last_bet: Bet | None
    selected: Action | None
    link: Link
    trouble: Enum | None
    presence: Presence | None

    @property
    def offer(self) -> Do | None:
        """What the main button does. None while the player waits for the others."""
        view = self.view
        if view.me.away and not view.ending and self.link is not Link.LOST:
            return None  # Even while cards move, so that the way back is always there.
        if self.animation:
            return Do.LOCK if self.animation is Animation.MY_DEAL else Do.SKIP
        if view.ending and self.shows_result:
            return Do.RESULTS
        if self.link is Link.LOST or (view.ending and not view.ending.allows_rematch):
            return Do.LEAVE
        if self.link is not Link.ONLINE:
            return None
        if view.ending:
            return None if view.me.wants_rematch else Do.REMATCH
        if allows(view, Start()):
            return Do.START
        if view.may_lock:
            return Do.LOCK
        if not view.may_post:
            return Do.FRESH_CHIPS if allows(view, FreshChips()) else None
        has_a_chip = view.table.largest_ante(view.me.balance, bonus=False) >= RACK[0]
        return Do.DEAL if has_a_chip or view.fixed_bet or self.has_bet else Do.FRESH_CHIPS

    @property
    def has_bet(self) -> bool:
        return self.bet != Bet(0)

    @property
    def usual_bet(self) -> Bet:
        return self.last_bet or Bet(self.view.table.usual_ante)

    @property
    def next_bet(self) -> Bet | None:
        """What Deal would post. None if the table would refuse it."""
        view, bet = self.view, self.bet if self.has_bet else self.usual_bet
        return view.fixed_bet or (None if view.table.objection(bet, view.me.balance) else bet)

    @property
    def is_betting(self) -> bool:
        """Whether chips can be laid."""
        offered = self.offer in (Do.DEAL, Do.FRESH_CHIPS)
        return offered and self.view.may_post and not self.view.fixed_bet

    @property
    def is_nearly_broke(self) -> bool:
        return self.is_betting and self.view.me.is_nearly_broke(self.view.table)

    @property
    def deadline(self) -> float | None:
        """When the room's clock runs out, by `time.monotonic()`."""
        return self.presence.deadline if self.presence else None

    @property
    def overdue_at(self) -> float | None:
        """When the others may go on without those who hold the hand up, by the same clock."""
        view = self.view
        matters = not (view.ending or view.policy.is_two_player_free_play or view.me.away)
        return self.presence.overdue_at if self.presence and matters else None

    @property
    def is_unanswered(self) -> bool:
        """The player's last command has waited for the host for over a second."""
        return bool(self.presence and self.presence.unanswered)

    @property
    def awaited(self) -> list[Player]:
        """The friends who hold the table up."""
        people = {other.seat for other in self.view.others if not other.companion}
        waited_for = people.intersection(self.view.awaited)
        return [at for at in self.presence.others if at.seat in waited_for] if self.presence else []

    @property
    def overdue(self) -> Player | None:
        """A friend who has held the hand up for so long that this player may go on without them."""
        return next((each for each in self.awaited if each.overdue and not self.view.ending), None)

    def is_mine(self, standing: Standing) -> bool:
        return (standing.seat, standing.occupant) == (self.view.seat, self.view.me.occupant)

    def stars_of(self, standing: Standing) -> str:
        """To follow a name: the contests won in a series."""
        return f"  ★{count(standing.wins)}" if standing.wins and self.view.session > 1 else ""

    def name_of(self, seat: int) -> str:
        if companion := next((at.companion for at in self.view.others if at.seat == seat), None):
            return companion_name(companion)
        if not self.presence:
            return tr("You")
        player, last_holders = self.presence.player(seat), dict(enumerate(self.presence.names))
        return friend_name(player.name if player else last_holders.get(seat))

    def who_played(self, result: OtherResult) -> str:
        """The seat may have changed hands with the settlement."""
        if result.companion:
            return companion_name(result.companion)
        successors = (at for at in self.view.others if at.taken and at.occupant != result.occupant)
        is_gone = any(at.seat == result.seat for at in successors)
        return friend_name(None) if is_gone else self.name_of(result.seat)

    def name_in(self, standing: Standing, marked: bool = False) -> str:
        """A result keeps its own names, since seats change hands. `marked` tells a companion."""
        if standing.companion:
            return (companion_label if marked else companion_name)(standing.companion)
        return standing.name or self.name_of(standing.seat)
