"""The text of the help screen: titles, and paragraphs one to a line."""

import tomllib
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from caribbean_desk import __version__
from caribbean_desk.files import HELP
from caribbean_desk.ui.shared.chat_field import AT_ONCE
from caribbean_desk.ui.shared.commands import AROUND, BETTING, IN_A_ROOM, Do
from caribbean_desk.ui.text.language import tr, tr_data, translated
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import side_bet_about, side_bet_name
from engine.advice.edge import bonus_return, side_return
from engine.errors import Phrase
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


def key_lists(everywhere: Mapping[str, QAction]) -> list[tuple[str, Sections]]:
    """Commands of one part that share a key share a line."""
    lines: dict[Phrase, dict[str, list[str]]] = {}
    for do in Do:
        lines.setdefault(do.group, {}).setdefault(_keys_in_words(do.keys), []).append(do.title)
    lines[BETTING] |= {kind.rules.shortcut: [side_bet_name(kind)] for kind in SideKind}
    lines[AROUND] |= {key: [action.text()] for key, action in everywhere.items()}
    lines[AROUND]["Tab"] = [tr("The next control. Enter presses it")]
    at_once = QKeySequence(AT_ONCE | Qt.Key.Key_R).toString(QKeySequence.SequenceFormat.NativeText)
    lines[IN_A_ROOM] = {
        f"R, {tr('Enter')}": [tr("What you type is chat. A key alone is played by Enter")],
        at_once: [tr("Play a key at once")],
    } | lines[IN_A_ROOM]
    return [
        (str(translated(group)), [(key, " · ".join(titles)) for key, titles in keys.items()])
        for group, keys in lines.items()
    ]


def _keys_in_words(keys: tuple[str, ...]) -> str:
    if len(keys) > 2:
        return f"{keys[0]}–{keys[-1]}"
    names = {
        "Return": tr("Enter"),
        "Space": tr("Space"),
        "Esc": tr("Esc"),
        "Shift+A": tr("Shift+A"),
    }
    return names.get(keys[0], keys[0])
