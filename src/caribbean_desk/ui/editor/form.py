"""A table's rules as boxes to type in."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QLocale, QSize, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import CENTRE, RIGHT, Label, captioned, note
from caribbean_desk.ui.kit.layouts import Grid, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Holder
from caribbean_desk.ui.kit.theme import Type, px, text_px
from caribbean_desk.ui.text.language import tr, translated
from caribbean_desk.ui.text.numbers import read_chips, typed_chips
from caribbean_desk.ui.text.poker import pay_line_name, side_bet_about, side_bet_name
from caribbean_desk.ui.text.problems import capitalised, explain
from engine.chips import CHIP, LONGEST_TEXT, parse_chips
from engine.errors import InputError
from engine.hands.ranking import CATEGORIES
from engine.tables.house_rules import (
    BONUS_HANDS,
    METER_KEYS,
    make_table,
    rules_of,
    settings_of,
    side_rules,
)
from engine.tables.side_bets import SideKind
from engine.tables.table import CHARRON, CLASSIC, LONGEST_NAME, OPTIONS, Table
from engine.tables.written import is_percentage, spell_amount, within

_LIMITS = [option.key for option in OPTIONS if not option.is_switch]
_SWITCHES = [option.key for option in OPTIONS if option.is_switch]
_RAISE, _BONUS, _FRACTIONS = "raise_pays", "bonus_pays", "fractions"
_OPTIONAL = (_BONUS, *map(str, SideKind))
_TO_ONE = re.compile(r" ?(?:[:/-]|to|pour|contre) ?1$", re.IGNORECASE)
"""How odds end on a casino's sign. Not `7 for 1`, which counts the stake and so is 6 to 1."""

Contents = tuple[dict[str, str], list[str]]
"""The text in each box, and the switches that are on."""


class _Box(QLineEdit):
    def __init__(self, name: str, edited: Callable[[], object], longest: int = LONGEST_TEXT):
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(longest + 1)  # One more, so that too long a text is refused, not cut.
        self.setStyleSheet("padding: 0 4px")
        self.textEdited.connect(lambda: edited())

    def sizeHint(self) -> QSize:
        return QSize(text_px(64), text_px(24))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(48), text_px(24))


class RulesForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._labels = _labels()
        self.boxes: dict[str, _Box] = {}
        """By a table file's key, such as `min_ante` or `jackpot.flush`."""
        self.name = _Box(tr("Name"), self.edited.emit, LONGEST_NAME)
        switches = (*_SWITCHES, _FRACTIONS, *_OPTIONAL)
        self.switches = {key: Button("", self._switched, on=False) for key in switches}
        self._settings = {
            kind: Holder(row(*(captioned(self._box(f"{kind}.{key}")) for key in settings_of(kind))))
            for kind in SideKind
            if settings_of(kind)
        }
        self._note = note()
        limits = row(*(captioned(self._box(key)) for key in _LIMITS))
        options = row(*(self.switches[key] for key in (*_SWITCHES, _FRACTIONS)))
        body = column(captioned(self.name), limits, options, Divider(), self._pays(), gap=6)
        self.setLayout(body.add(*self._settings.values(), self._note))
        for option in OPTIONS:
            control = self.switches.get(option.key) or self.boxes[option.key]
            control.setToolTip(str(translated(option.about)))
        for kind in SideKind:
            self.switches[kind].setToolTip(side_bet_about(kind))
        self._keep_tab_order()

    def show_table(self, table: Table, name: str) -> None:
        """A side bet that the table lacks is filled with usual values, ready to be switched on."""
        rules = rules_of(table)
        usual: dict[str, Any] = {
            _BONUS: rules_of(CHARRON if rules["based_on"] == CHARRON.id else CLASSIC)[_BONUS],
            **{str(kind): side_rules(kind.usual) for kind in SideKind},
        }
        texts = {"name": name}
        for key in self.boxes:
            section, _, part = key.partition(".")
            if part:
                texts[key] = _typed((rules.get(section) or usual[section]).get(part, 0), part)
            else:
                texts[key] = typed_chips(limit) if (limit := getattr(table, key)) else ""
        rules[_FRACTIONS] = table.ante_unit < CHIP
        self.show_contents((texts, [key for key in self.switches if rules.get(key)]))

    def contents(self) -> Contents:
        """Just as typed, whether or not it makes a table."""
        texts = {key: box.text() for key, box in {"name": self.name, **self.boxes}.items()}
        return texts, [key for key, switch in self.switches.items() if switch.isChecked()]

    def show_contents(self, contents: Contents) -> None:
        texts, switched_on = contents
        for key, box in {"name": self.name, **self.boxes}.items():
            box.setText(texts.get(key, box.text()))
        for key, switch in self.switches.items():
            switch.setChecked(key in switched_on)
        self._show_switches()

    def table(self) -> Table | str:
        """The table, or a sentence on what is wrong with it."""
        on = {key: switch.isChecked() for key, switch in self.switches.items()}
        rules: dict[str, Any] = {key: {} if on[key] else False for key in _OPTIONAL}
        rules |= {key: on[key] for key in _SWITCHES}
        try:
            for key, box in self.boxes.items():
                section, _, part = key.partition(".")
                if not part:
                    rules[key] = _value(key, box.text().strip()) if box.text().strip() else False
                elif on.get(section, True):
                    rules.setdefault(section, {})[part] = _value(key, box.text().strip())
            for key in _OPTIONAL:
                if on[key] and not any(rules[key].get(hand) for hand in CATEGORIES):
                    return tr(
                        "“{name}” pays nothing: give it a prize, or switch it off.",
                        name=self.switches[key].accessibleName(),
                    )
            base = CHARRON if on[_FRACTIONS] else CLASSIC
            return make_table(self.name.text(), base, **rules)
        except InputError as error:
            return self._in_the_forms_words(explain(error))

    def _box(self, key: str) -> _Box:
        box = self.boxes[key] = _Box(self._labels[key], self.edited.emit)
        box.setAlignment(RIGHT)
        box.setPlaceholderText(tr("none") if key in _LIMITS else "–")
        return box

    def _pays(self) -> Grid:
        sections = (_RAISE, *_OPTIONAL)
        hands = list(reversed(CATEGORIES))
        cells = {
            (section, hand): self._box(f"{section}.{hand}")
            for section in sections
            for hand in hands
            if section != _BONUS or hand in BONUS_HANDS
        }
        first = Label(self._labels[_RAISE], Type.STRONG, theme.BRASS, CENTRE)
        grid = Grid(
            (None, first, *(self.switches[section] for section in sections[1:])),
            *((Label(pay_line_name(h)), *(cells.get((s, h)) for s in sections)) for h in hands),
            gap=(5, 2),
        )
        for place in range(len(sections) + 1):
            grid.setColumnStretch(place, place > 0)
        return grid

    def _keep_tab_order(self) -> None:
        """Down each column, as a pay table is read."""
        stops: list[QWidget] = [self.name, *(self.boxes[key] for key in _LIMITS)]
        for section in (*_SWITCHES, _FRACTIONS, _RAISE, *_OPTIONAL):
            stops += filter(None, [self.switches.get(section)])
            stops += [box for key, box in self.boxes.items() if key.startswith(f"{section}.")]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def _switched(self) -> None:
        self._show_switches()
        self.edited.emit()

    def _show_switches(self) -> None:
        on = {key: switch.isChecked() for key, switch in self.switches.items()}
        names = self._labels | {_BONUS: tr("Bonus") if on[_FRACTIONS] else tr("Side bet")}
        for key, switch in self.switches.items():
            switch.say(f"{'✓' if on[key] else '+'} {names[key]}")
            switch.setAccessibleName(names[key])
        for key, box in self.boxes.items():
            box.setVisible(on.get(key.partition(".")[0], True))
        for kind, settings in self._settings.items():
            settings.setVisible(on[kind])
        notes = {
            _RAISE: tr("A prize of 5 means 5 to 1. Click a side bet's name to add or remove it."),
            _BONUS: "" if on[_FRACTIONS] else tr("The side bet costs one chip, and pays chips."),
            **{str(kind): _how_it_pays(kind) for kind in self._settings},
        }
        self._note.say(" ".join(text for key, text in notes.items() if on.get(key, True)))

    def _in_the_forms_words(self, problem: str) -> str:
        for key in sorted(self._labels, key=len, reverse=True):
            if "_" in key or "." in key:
                problem = problem.replace(key, tr("“{name}”", name=self._labels[key]))
        return capitalised(problem)


def _labels() -> dict[str, str]:
    sections = {
        _RAISE: tr("Raise", "the stake"),
        _BONUS: tr("Bonus"),
        **{str(kind): side_bet_name(kind) for kind in SideKind},
    }
    return {
        _FRACTIONS: tr("Antes in hundredths"),
        **{option.key: str(translated(option.name)) for option in OPTIONS},
        **{f"{kind}.stake": tr("{bet} stake", bet=sections[kind]) for kind in SideKind},
        **{f"{kind}.reset": tr("Meter starts at") for kind in SideKind},
        **{f"{kind}.contribution": tr("Share to the meter") for kind in SideKind},
        **sections,
        **{
            f"{key}.{hand}": f"{name}, {pay_line_name(hand)}"
            for key, name in sections.items()
            for hand in CATEGORIES
        },
    }


def _how_it_pays(kind: SideKind) -> str:
    name = side_bet_name(kind)
    if kind.rules.meter:
        return tr("The {bet} bet pays chips, or a share of its meter such as 10%.", bet=name)
    return tr("The {bet} bet pays chips.", bet=name)


def _typed(value: int | str, key: str) -> str:
    if is_percentage(value):
        return str(value).replace(".", QLocale().decimalPoint())
    return typed_chips(parse_chips(str(value))) if value or key in METER_KEYS else ""


def _value(key: str, text: str) -> int | str:
    """What a table file would hold for this text."""
    if not text or is_percentage(text) or key.endswith("contribution"):
        return text or 0
    section, _, part = key.partition(".")
    is_odds = part and not any(kind == section and kind.rules.stake for kind in SideKind)
    try:
        return spell_amount(read_chips(_TO_ONE.sub("", text) if is_odds else text))
    except InputError as error:
        raise within(key, error) from None
