"""The record of a table rule that is one switch or one amount."""

from collections.abc import Callable

from msgspec import Struct

from engine.chips import Chips
from engine.errors import Phrase


class Option(Struct, frozen=True, kw_only=True):
    """It annotates a field of `Table`. Files, saves, rooms, the editor and Help loop over those."""

    name: Phrase
    about: Phrase
    brief: Phrase | None = None
    """Its label in a table's description, where any amount follows it."""
    feature: str | None = ""
    """What a guest must support where it is used. Empty for its key, and None for nothing."""
    is_switch: bool = False
    is_ante: bool = False
    """Whether it must keep to the ante's step."""
    when_off: str | None = None
    """The field of `Table` whose value it takes when it is removed, if it needs one."""
    prize: Callable[[Chips, Chips], Chips] | None = None
    """Gives a winning raise's prize, from the option's amount and the prize by the pay table."""
    key: str = ""
    """The field's name, which is filled in. It is the key in table files, saves and messages."""
