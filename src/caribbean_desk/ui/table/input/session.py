"""Starting, ending and leaving a session, whatever its game."""

from functools import partial

from caribbean_desk.play.seat import Link
from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.shared.commands import Commands, Do
from caribbean_desk.ui.table.input import dialogs
from caribbean_desk.ui.table.input.sender import Sender
from caribbean_desk.ui.text.language import tr
from engine.session.commands import End, FreshChips, Rematch, Start


def bind_session(commands: Commands, context: Context, sender: Sender, venue: Venue) -> None:
    seat, window, navigator = sender.seat, context.window, context.navigator

    def end() -> None:
        sender.send(End(), partial(dialogs.confirm_end, window, seat.view, bool(seat.room)))

    def take_fresh_chips() -> None:
        if sender.can(FreshChips()):
            sender.send(FreshChips(), partial(dialogs.confirm_fresh_chips, window))
        else:  # At a table of one or two they come with a new session.
            end()

    def may_take_fresh_chips() -> bool:
        view = seat.view
        by_ending = not (view.policy.is_open or view.policy.fixes_bets) and sender.can(End())
        is_short = view.me.is_nearly_broke(view.table)
        return sender.can(FreshChips()) or (by_ending and is_short)

    def may_start() -> bool:
        return sender.can(Start()) and not seat.view.ending

    def must_leave() -> bool:
        ending = seat.view.ending
        return seat.link is Link.LOST or bool(ending and not ending.allows_rematch)

    commands.add(Do.BACK, partial(navigator.return_to, venue.feature), words=lambda: tr("‹ Back"))
    commands.add(Do.LEAVE, navigator.show_start, must_leave)
    commands.add(Do.START, partial(sender.send, Start()), may_start)
    commands.add(Do.END, end, partial(sender.can, End()))
    commands.add(Do.FRESH_CHIPS, take_fresh_chips, may_take_fresh_chips)
    commands.add(
        Do.REMATCH,
        partial(sender.send, Rematch()),
        lambda: sender.can(Rematch()) and not seat.view.me.wants_rematch,
        lambda: tr("Rematch") if seat.view.others else tr("New session"),
    )
    if game := CompanionGame.with_id(seat.game_id):
        choose = partial(navigator.choose_companions, game)
        commands.add(Do.COMPANIONS, choose, lambda: not seat.view.upcard)
