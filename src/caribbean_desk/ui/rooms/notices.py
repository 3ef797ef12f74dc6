"""Tells the player what happens in a room, whichever screen they are at."""

import math
import time
from functools import partial
from textwrap import wrap

from caribbean_desk.play.seat import Attendance, ChatLine, Link
from caribbean_desk.room.lobby import Knock, RoomSeat
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.theme import give_out_colours
from caribbean_desk.ui.rooms.knocks import knock_in_words, remedy, short_name
from caribbean_desk.ui.shared.chat import ChatBox, muted_in, words_of
from caribbean_desk.ui.text.language import listed, tr
from caribbean_desk.ui.text.troubles import explain
from engine.session.events import Event, EventKind
from engine.session.view import Phase, View

_NOTICE_WIDTH = 20
"""In characters. A longer word would widen a notice until it covered cards."""
_BRIEF_CUT_SECONDS = 10
"""Somebody who is back within this has not arrived again."""


class RoomNotices:
    """It lasts for as long as its seat, which holds it as a listener."""

    def __init__(self, context: Context, seat: RoomSeat) -> None:
        self._context, self._window, self._seat = context, context.window, seat
        self._link, self._view, self._presence = seat.link, seat.view, seat.presence
        self._club, self._knocks = seat.club, seat.knocks
        self._lost_at: dict[str, float] = {}
        give_out_colours(player.name for player in seat.presence.players)
        seat.changed.listen(self._changed)
        seat.heard.listen(self._heard)
        seat.nudged.listen(self._nudged)

    def _changed(self) -> None:
        seat = self._seat
        was_online = self._link is Link.ONLINE
        if seat.link is Link.ONLINE:
            if was_online:
                self._announce_people()
                self._announce_club()
            if seat.is_elsewhere and _is_new_turn(seat.view, self._view if was_online else None):
                self._call(tr("It is your move in the room."))
            for knock in (at for at in seat.knocks if at not in self._knocks):
                self._call(knock_in_words(knock), knock)
        elif seat.is_elsewhere and seat.link is Link.LOST and self._link is not Link.LOST:
            self._window.tell(explain(seat.trouble))
        self._link, self._view, self._presence = seat.link, seat.view, seat.presence
        self._club, self._knocks = seat.club, seat.knocks

    def _announce_club(self) -> None:
        before, club = self._club, self._seat.club
        if club and not before:
            self._window.tell(tr("This is now a club. You will find it on your first screen."))
        elif club and before and club.season > before.season and club.champions:
            names = listed(list(club.champions[0].names))
            self._window.tell(tr("★ The season is over. The title goes to {names}!", names=names))
            self._context.sounds.play(Sound.BIG_WIN)

    def _announce_people(self) -> None:
        seat, now = self._seat, time.monotonic()
        company = {each.companion for each in (*self._view.others, *seat.view.others)}
        before, after = (
            {each.name: each for each in presence.others if each.name not in company}
            for presence in (self._presence, seat.presence)
        )
        for name in before.keys() - after.keys():
            self._lost_at.pop(name, None)
            if seat.view.policy.is_open and not seat.is_elsewhere:
                friend = short_name(name)
                self._window.tell(
                    tr("{friend} has been removed from the room.", friend=friend)
                    if Event(EventKind.LEFT, before[name].seat, removed=True) in seat.view.events
                    else tr("{friend} has left the room.", friend=friend)
                )
        for name, player in after.items():
            was_connected = name in before and before[name].is_connected
            if was_connected and player.attendance is Attendance.LOST:
                self._lost_at[name] = now
            elif player.is_connected and not was_connected:
                gone_for = now - self._lost_at.pop(name, -math.inf)
                if gone_for > _BRIEF_CUT_SECONDS:
                    self._call(tr("{friend} is here.", friend=short_name(name)))

    def _heard(self, line: ChatLine) -> None:
        """A line must be noticed even when no chat is on screen."""
        seat, window = self._seat, self._window
        muted = self._context.store.settings[muted_in(seat.game_id)]
        if not line.text or line.name in muted or line.seat == seat.view.seat:
            return
        window.ask_for_attention()
        words = " ".join(wrap(words_of(line), _NOTICE_WIDTH, max_lines=4, placeholder="…"))
        text = tr("{friend}: {words}", friend=short_name(line.name), words=words)
        if seat.is_elsewhere:
            window.tell(text, (tr("Go to the room"), self._go_there))
            self._context.sounds.play(Sound.CHAT)
        elif window.top and not window.top.findChild(ChatBox):
            window.tell(text)

    def _nudged(self, friend: str) -> None:
        self._call(tr("{friend} is waiting for you.", friend=short_name(friend)))

    def _call(self, text: str, knock: Knock | None = None) -> None:
        if self._seat.is_elsewhere:
            self._window.tell(text, (tr("Go to the room"), partial(self._go_there, knock)))
        else:
            self._window.tell(text, remedy(self._context, self._seat, knock) if knock else None)
        self._window.ask_for_attention()
        self._context.sounds.play(Sound.NUDGE)

    def _go_there(self, knock: Knock | None = None) -> None:
        self._context.rooms.reopen(self._seat.key)
        if knock:
            self._context.navigator.show_invite()


def _is_new_turn(view: View, before: View | None) -> bool:
    """At a large table much changes that is no new reason to call the player back."""
    if view.ending or view.seat not in view.awaited:
        return False
    if before and before.phase is Phase.WAITING and not view.policy.is_contest:
        return False  # The arrival that lets free play begin has a notice of its own.
    return not before or _turn(view) != _turn(before)


def _turn(view: View) -> object:
    return view.session, view.hand, view.phase, view.is_awaited
