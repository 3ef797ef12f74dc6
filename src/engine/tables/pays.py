"""A number for each category of hand."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

LARGEST_FIXED_PRIZE = 10_000_000

Prize = Annotated[int, Meta(ge=0, le=LARGEST_FIXED_PRIZE)]


class Pays(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What each category wins, in stakes. Zero means that it wins nothing."""

    high_card: Prize = 0
    pair: Prize = 0
    two_pair: Prize = 0
    three_of_a_kind: Prize = 0
    straight: Prize = 0
    flush: Prize = 0
    full_house: Prize = 0
    four_of_a_kind: Prize = 0
    straight_flush: Prize = 0
    royal_flush: Prize = 0

    def __getitem__(self, category: str) -> int:
        if category not in self.__struct_fields__:
            raise KeyError(category)
        prize: int = getattr(self, category)
        return prize

    def __iter__(self) -> Iterator[str]:
        return iter(self.__struct_fields__)

    def keys(self) -> list[str]:
        return list(self)

    def items(self) -> list[tuple[str, int]]:
        return [(category, self[category]) for category in self]
