"""The text of the help screen: titles, and paragraphs one to a line."""

import tomllib

from caribbean_desk import __version__
from caribbean_desk.files import HELP
from caribbean_desk.ui.text.language import tr, tr_data
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import side_bet_about, side_bet_name
from engine.advice.edge import bonus_return, side_return
from engine.tables.side_bets import SideKind
from engine.tables.table import CHARRON, LIVE, VEGAS, BonusKind, Table

Sections = list[tuple[str, str]]


def chapter(name: str) -> Sections:
    fields = {"version": __version__, "side_bets": "\n".join(map(side_bet_about, SideKind))}
    sections = tomllib.loads(HELP.read_text(encoding="utf-8"))[name].items()
    return [(tr_data(title, **fields), tr_data(text, **fields)) for title, text in sections]


def about_table(table: Table) -> list[str]:
    """What each side bet costs and returns, and where a built-in table's prizes come from."""
    notes = []
    if (share := bonus_return(table)) is not None:
        fifth = tr("The bonus is a fifth of the ante, and comes back when it wins.")
        coin = tr("The side bet costs one chip, which you never get back. Its prizes are in chips.")
        notes.append((fifth if table.bonus_kind is BonusKind.FIFTH else coin, share))
    for side in table.side_bets:
        name = side_bet_name(side.kind)
        if side.stake:
            text = tr("The {bet} bet costs {stake}.", bet=name, stake=chips(side.stake))
        else:
            text = tr("The {bet} bet is any amount up to the ante.", bet=name)
        if side.meter:
            text += " " + tr("Its meter starts at {reset}.", reset=chips(side.meter.reset))
        notes.append((text, side_return(side)))
    sources = {
        CHARRON.id: tr(
            "We could not find the club's own pay tables. The bonus pays as in the French casino "
            "regulation of 14 May 2007. The raise pays as at Montmartre, another Paris club."
        ),
        VEGAS.id: tr(
            "These are the usual American pays. We chose typical limits and a typical jackpot."
        ),
        LIVE.id: tr("These are the pays of live-dealer games online. We chose the limits."),
    }
    returns = (tr("On average it pays back {share}.", share=percent(each, 1)) for _, each in notes)
    bets = (f"{text} {back}" for (text, _), back in zip(notes, returns, strict=True))
    return [*bets, *filter(None, [sources.get(table.id)])]


def key_lists() -> list[tuple[str, Sections]]:
    enter = tr("Enter")
    betting = [
        ("1–5", tr("Pick a chip")),
        ("A", tr("Add the chip to the ante")),
        (tr("Shift+A"), tr("Take a chip off (or right-click, or hold Space and click)")),
        ("B", tr("The first side bet, such as the bonus")),
        *((kind.rules.shortcut, side_bet_name(kind)) for kind in SideKind),
        ("T", tr("Type an exact ante")),
        ("M", tr("Max")),
        ("C", tr("Clear")),
        ("Ctrl+Z", tr("Undo")),
        ("E", tr("Rebet")),
        (enter, tr("Deal")),
    ]
    deciding = [
        ("R", tr("Raise")),
        ("F", tr("Fold")),
        ("1–5", tr("The card to swap")),
        ("U", tr("Use BASIC")),
        ("X", tr("Use the best play")),
        ("V", tr("Hint")),
        ("P", tr("The pay table")),
        (enter, tr("Lock")),
        (tr("Space"), tr("Finish the animation")),
    ]
    in_a_room = [
        ("Y", tr("Chat")),
        ("6–9, 0", tr("A reaction")),
        ("Z", tr("Sit out, or back in")),
        ("N", tr("Nudge")),
        ("S", tr("Play solo meanwhile")),
        ("G", tr("Go on without an absent friend")),
        ("I", tr("Invite")),
        ("O", tr("The room's menu")),
    ]
    anywhere = [
        ("Q", tr("End session")),
        ("Ctrl+N", tr("New session, rematch or fresh chips")),
        (tr("Esc"), tr("Back. Your seat is kept")),
        ("Tab", tr("The next control. Enter presses it")),
        ("F1", tr("Help")),
        ("F2", tr("Press the button on a notice")),
        ("F3, F4", tr("History: your hands, and your results")),
        ("F5", tr("Learn")),
        ("F6", tr("Calculator")),
        ("F7", tr("Settings")),
        ("F10", tr("Menu")),
        ("F11", tr("Full screen")),
        ("Ctrl+Q", tr("Quit")),
    ]
    return [
        (tr("Betting"), betting),
        (tr("Deciding"), deciding),
        (tr("In a room"), in_a_room),
        (tr("Getting around"), anywhere),
    ]
