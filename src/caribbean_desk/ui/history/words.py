"""Who a past hand was played with."""

from caribbean_desk.storage.records.history import PastHand
from caribbean_desk.ui.text.companions import companion_label
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import friend_name
from engine.deal.settlement import Stake


def played_with(friend: str | None, has_pot: bool, face_up: bool) -> str:
    """Empty for ordinary solo play."""
    kind = tr("Tournament") if has_pot else tr("Open hands") if face_up else ""
    return " ".join(filter(None, (kind, friend and tr("with {friend}", friend=friend))))


def hand_played_with(hand: PastHand) -> str:
    mine = hand.reveal.mine
    has_pot = any(each.kind == Stake.POT for each in mine.ledger.entries)
    return played_with(hand.names.friend, has_pot, mine.offered is not None)


def player_name(name: str | None, companion: str | None) -> str:
    return companion_label(companion) if companion else friend_name(name)
