"""A sentence for each thing that can be refused or go wrong."""

from functools import singledispatch

from caribbean_desk.play.seat import Undelivered
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.errors import Obstacle, Unavailable
from caribbean_desk.ui.text.language import tr, translated
from caribbean_desk.ui.text.numbers import chips
from engine.errors import InputError, Refusal, Refused
from engine.tables.table import LARGEST_ANTE


@singledispatch
def explain(problem: object) -> str:
    """Other modules register their own problems here."""
    return str(problem)


def capitalised(problem: str) -> str:
    """An input error is written to follow a file's name, and so begins with a small letter."""
    return problem[:1].upper() + problem[1:]


def is_expected(error: BaseException) -> bool:
    """Whether this is something to tell the player about, rather than a fault of ours."""
    has_its_sentence = explain.dispatch(type(error)) is not explain.dispatch(object)
    return has_its_sentence or isinstance(error, Undelivered)


@explain.register
def _bad_input(error: InputError) -> str:
    return str(translated(error.args[0]))


@explain.register
def _refused(error: Refused) -> str:
    return refusal_sentence(error.reason)


@explain.register
def _claimed(error: Claimed) -> str:
    return tr("This game is open in another window.")


@explain.register
def _unavailable(error: Unavailable) -> str:
    cause = {
        Obstacle.FULL: tr("The disk is full. Free some space and try again."),
        Obstacle.READ_ONLY: tr("The save file or its folder is read-only."),
        Obstacle.BUSY: tr("Another program has locked the save file. Try again in a moment."),
        Obstacle.CHANGED: tr("Another window has changed this game. Leave the table and return."),
        Obstacle.FAILED: tr("The disk cannot be read or written."),
    }[error.obstacle]
    return tr("{cause} Nothing has been changed.", cause=cause)


def refusal_sentence(reason: Refusal) -> str:
    return {
        Refusal.SESSION_OVER: tr("The session is over."),
        Refusal.SESSION_RUNNING: tr("The session is still running."),
        Refusal.SEAT_VACANT: tr("Betting opens when your friend arrives."),
        Refusal.SEATS_TAKEN: tr("There are not enough seats for everybody."),
        Refusal.ALREADY_POSTED: tr("Your bet is in, and cannot be changed."),
        Refusal.NO_ANTE: tr("Put a chip on the Ante first."),
        Refusal.ANTE_STEP: tr("This table does not take that ante."),
        Refusal.ANTE_TOO_LARGE: tr("The largest ante is {limit}.", limit=chips(LARGEST_ANTE)),
        Refusal.RESERVE_SHORT: tr("You do not have enough chips for that bet."),
        Refusal.NOT_DEALT: tr("The cards are not dealt yet."),
        Refusal.ALREADY_LOCKED: tr("Your choice is already locked."),
        Refusal.NO_BUYING: tr("You cannot swap a card at this table."),
        Refusal.CARD_NOT_HELD: tr("That card is not in your hand."),
        Refusal.COMMITTED: tr("Finish this hand first."),
        Refusal.STALE: tr("That came too late, so it was not played."),
        Refusal.BELOW_MINIMUM: tr("That is under this table's smallest ante."),
        Refusal.ABOVE_MAXIMUM: tr("That is over this table's largest ante."),
        Refusal.NO_SIDE_BET: tr("This table does not offer that side bet."),
        Refusal.SIDE_STAKE: tr("This side bet cannot be more than the ante, or use smaller chips."),
        Refusal.HAND_IN_PLAY: tr("Wait for this hand to finish."),
        Refusal.NOT_STARTED: tr("The host has not started yet."),
        Refusal.WATCHING: tr("You are watching this contest, and will play in the next."),
        Refusal.NOT_HOST: tr("Only the host can do that."),
        Refusal.NOT_ALLOWED: tr("That cannot be done at this table now."),
    }[reason]
