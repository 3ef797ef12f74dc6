"""A number for each category of hand."""

from collections.abc import Iterator

from msgspec import Struct


class Pays(Struct, frozen=True, omit_defaults=True):
    """What each category wins, in stakes. Zero means that it wins nothing."""

    high_card: int = 0
    pair: int = 0
    two_pair: int = 0
    three_of_a_kind: int = 0
    straight: int = 0
    flush: int = 0
    full_house: int = 0
    four_of_a_kind: int = 0
    straight_flush: int = 0
    royal_flush: int = 0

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
