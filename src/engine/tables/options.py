"""A table's rules that are one switch or one amount.

A new one is a field of `Table` and a record here. Table files, the editor and rooms loop over them.
"""

from msgspec import Struct

from engine.chips import Chips
from engine.errors import Phrase, input_error, shown
from engine.tables.table import LARGEST_ANTE, Table
from engine.tables.written import amount, spell_amount


class Option(Struct, frozen=True):
    key: str
    """Its field in `Table`, and its key in a table file."""
    name: Phrase
    about: Phrase
    feature: str | None = None
    """What a guest must support where it is used. None if every version does."""
    is_switch: bool = False
    is_ante: bool = False
    """Whether it must keep to the ante's step."""
    when_off: str | None = None
    """The field of `Table` whose value it takes when it is removed, if it needs one."""

    def of(self, table: Table) -> Chips | None:
        value: Chips | None = getattr(table, self.key)
        return value

    def is_used(self, table: Table) -> bool:
        return self.of(table) != self.read(False, table)

    def read(self, value: object, base: Table) -> Chips | None:
        """From what a file or a program gives. None keeps the base's, and False removes it."""
        if value is None:
            return self.of(base)
        if self.is_switch:
            if isinstance(value, bool):
                return value
            raise input_error(
                "{key} must be true or false, not {value}", key=self.key, value=shown(value)
            )
        if value is False:
            return getattr(base, self.when_off) if self.when_off else None
        chips = amount(self.key, value, 1, LARGEST_ANTE)
        if self.is_ante and chips % base.ante_unit:
            raise input_error(
                "{key} must be whole chips, as every ante is at this table", key=self.key
            )
        return chips

    def written(self, table: Table) -> int | str:
        value = self.of(table)
        return bool(value) if self.is_switch or not value else spell_amount(value)


OPTIONS = (
    Option(
        "buying",
        Phrase("A card may be swapped"),
        Phrase("A player who raises may also swap one card, for a fee of one ante."),
        is_switch=True,
    ),
    Option(
        "min_ante",
        Phrase("Smallest ante"),
        Phrase("No smaller ante is taken."),
        feature="limits",
        is_ante=True,
        when_off="ante_unit",
    ),
    Option(
        "max_ante",
        Phrase("Largest ante"),
        Phrase("No larger ante is taken."),
        feature="limits",
        is_ante=True,
    ),
    Option(
        "max_payout",
        Phrase("Most that a raise wins"),
        Phrase("The cap on a raise's prize. The ante's prize and side bets come on top."),
        feature="cap",
    ),
)
