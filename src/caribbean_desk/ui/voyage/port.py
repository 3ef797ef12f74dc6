"""A port in words: what it teaches, who plays there and its goals, before and after its contest."""

from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.storage.records.voyage import PortRecord
from caribbean_desk.study.voyage import TEST, Goal, Port, PortSeat, Voyage
from caribbean_desk.ui.art.pictures import portrait
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Panel
from caribbean_desk.ui.kit.theme import Felt, Type, zoom
from caribbean_desk.ui.shared.sparkle import Sparkle
from caribbean_desk.ui.text.companions import about_companion, companion_name
from caribbean_desk.ui.text.language import in_language, tr, tr_n
from caribbean_desk.ui.text.lessons import theme_in_words
from caribbean_desk.ui.text.poker import hand_name, table_title
from caribbean_desk.ui.voyage.pictures import face, paint_skyline, postcard, stars_picture
from engine.session.state import Ending
from engine.session.view import View

STARS_SEEN = Setting("voyage_stars_seen", int, 0)

_SKYLINE_ON_THE_FELT = 0.14


def goal_in_words(goal: Goal, port: Port, lessons_left: int) -> str:
    match goal:
        case Goal.LESSON if 0 < lessons_left < len(port.lessons):
            return tr_n("Pass {n} more lesson", "Pass {n} more lessons", lessons_left)
        case Goal.LESSON if TEST in port.lessons:
            return tr("Pass the test of forty hands, now or later")
        case Goal.LESSON:
            return tr_n("Pass the lesson", "Pass the {n} lessons", len(port.lessons))
        case Goal.FLAWLESS:
            return tr("Make no mistake in the contest, and take no help")
        case Goal.WIN if not port.antes:
            return tr("Win the duel, alone or tied")
        case Goal.WIN:
            return tr("Decide as taught, or better than every rival, whoever wins the chips")


def port_in_full(voyage: Voyage, port: Port) -> Box:
    number, style = voyage.ports.index(port) + 1, Type.HEADING if zoom.compact else Type.TITLE
    title = column(Label(in_language(port.name), style, theme.BRASS), gap=0)
    body = column(postcard(port, 72 if zoom.compact else 84), title, gap=4 if zoom.compact else 7)
    body.add(Label(in_language(port.teaches), Type.STRONG, wrap=True))
    if not zoom.compact:
        table = table_title(port.table.name)
        title.add(note(tr("Port {number} · Table: {table}", number=number, table=table)))
        body.add(*(note(theme_in_words(rule)) for rule in port.rules))
    body.add(Divider())
    for goal, earned in voyage.stars(port).items():
        words = paragraph(
            goal_in_words(goal, port, len(voyage.lessons_left(port))),
            theme.IVORY if earned else theme.MUTED,
        )
        body.add(row(stars_picture([earned], 18)).add(words, stretch=1))
    body.add(note(_contest_in_words(port, voyage.record(port))), Divider())
    if zoom.compact or len(port.companions) + len(port.rules) > 3:
        faces = (face(each, 42 if zoom.compact else 50) for each in port.companions)
        return body.add(row(*faces, STRETCH, gap=4), STRETCH)
    for each in port.companions:
        about = column(Label(companion_name(each), Type.STRONG), note(about_companion(each)), gap=0)
        body.add(row(portrait(each, 36)).add(about, stretch=1))
    return body.add(STRETCH)


def _contest_in_words(port: Port, record: PortRecord) -> str:
    said = [tr("The duel's twelve hands are chosen to test you.")]
    if port.antes:
        said = [
            tr("The contest is {deals} deals for chips, with a fair deck.", deals=len(port.antes))
        ]
    if record.place:
        said.append(tr("Your best place: {place}.", place=record.place))
    if record.best_hand:
        said.append(tr("Your best hand: {hand}.", hand=hand_name(record.best_hand)))
    return " ".join(said)


def play_contest(context: Context, port: Port) -> None:
    skyline = partial(paint_skyline, port, _SKYLINE_ON_THE_FELT)
    finish = partial(_Finish, context, port)
    venue = Venue("voyage", in_language(port.name), Felt(*port.felt), skyline, finish)
    context.navigator.sit_alone(partial(PortSeat, context.store, port), venue)


class _Finish(Panel):
    """The strip over a contest's result: the port's stars, and the way on."""

    def __init__(self, context: Context, port: Port, view: View) -> None:
        voyage, self._context = Voyage(context.store), context
        sails = voyage.next_port != port and (voyage.next_port or port == voyage.ports[-1])
        onward = tr("Sail on") if sails else tr("To the chart")
        leave = Button(onward, partial(context.navigator.return_to, "voyage"), "Return", Look.MAIN)
        self._stars = stars_picture(voyage.stars(port).values(), 30)
        strip = row(self._stars, margin=(10, 3), gap=12)
        strip.add(paragraph(_verdict(voyage, port, view)), stretch=1).add(leave)
        super().__init__(strip, fill=theme.RAISED)
        self._is_new = voyage.star_count > context.store.settings[STARS_SEEN]

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_new and (screen := self._context.window.top):
            self._is_new = False
            Sparkle(screen, self._context.store.settings).burst(self._stars, 36)


def _verdict(voyage: Voyage, port: Port, view: View) -> str:
    deals = voyage.record(port).mistakes
    if view.ending is not Ending.MATCH:
        return tr("A contest counts only if it is played to the end.")
    if not port.lessons:
        return tr("Shark is still out there.") if deals else tr("Nobody can play better than that.")
    verdict = tr("You played by every rule that you have learnt.")
    if deals:
        verdict = _why_no_second_star(deals, view)
    elif view.me.cost and not view.policy.is_duel:
        verdict += " " + tr("What you have not been taught costs no star.")
    if not (view.policy.is_duel or voyage.stars(port)[Goal.WIN]):
        verdict += " " + tr("The third star goes to the best decisions at the table.")
    if voyage.next_lesson(port):
        verdict += " " + tr("Pass the lesson to sail on.")
    return verdict


def _why_no_second_star(deals: tuple[int, ...], view: View) -> str:
    hands = tr_n("hand {deals}", "hands {deals}", len(deals), deals=", ".join(map(str, deals)))
    if deals == view.me.aided:
        return tr("No second star this time: you had help on {hands}.", hands=hands)
    if view.policy.is_duel and not view.me.aided:
        return tr("No second star this time: you missed {hands}.", hands=hands)
    return tr("No second star this time: you missed, or had help on, {hands}.", hands=hands)
