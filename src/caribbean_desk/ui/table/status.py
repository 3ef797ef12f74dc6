"""A snapshot of the table. The widgets round the felt are drawn from it, and from nothing else."""

from enum import Enum, auto

from msgspec import Struct

from caribbean_desk.play.seat import Link, Presence
from caribbean_desk.ui.art.chips import RACK
from engine.actions import Action
from engine.tables import Bet
from engine.view import Phase, View


class Offer(Enum):
    """What the main button does."""

    DEAL = auto()
    REBET_AND_DEAL = auto()
    LOCK = auto()
    NEW_SESSION = auto()
    WAIT = auto()
    LEAVE = auto()


class Status(Struct, frozen=True):
    view: View
    coming: View | None
    """The view that the running animation leads to."""
    shows_result: bool
    bet: Bet
    """Laid out, but not posted."""
    selected: Action | None
    link: Link
    trouble: Enum | None
    presence: Presence | None

    @property
    def short_of_chips(self) -> bool:
        """Whether even the smallest chip of the rack cannot be played."""
        return self.view.table.largest_ante(self.view.me.balance, bonus=False) < RACK[0]

    @property
    def offer(self) -> Offer:
        view = self.view
        if self.coming:  # Only its phase is used here: the rest would give the result away.
            return Offer.LOCK if self.coming.upcard else Offer.REBET_AND_DEAL
        if view.ending and not view.ending.allows_rematch:
            return Offer.LEAVE
        if self.link is not Link.ONLINE:
            return Offer.WAIT
        if view.phase is Phase.ENDED:
            return Offer.WAIT if view.me.wants_rematch else Offer.NEW_SESSION
        if view.may_lock:
            return Offer.LOCK
        if not view.may_post:
            return Offer.WAIT
        if self.bet != Bet(0):
            return Offer.DEAL
        if self.short_of_chips:
            return Offer.NEW_SESSION
        return Offer.REBET_AND_DEAL if view.last else Offer.DEAL
