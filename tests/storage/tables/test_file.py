from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.storage.formats.values import read_table as read_stored
from caribbean_desk.storage.formats.values import write as write_stored
from caribbean_desk.storage.tables.file import LARGEST_FILE, find_table, parse_table, table_text
from engine.errors import InputError
from engine.tables.house_rules import make_table
from engine.tables.side_bets import SideKind
from engine.tables.table import CHARRON, CLASSIC, VEGAS, Bet, Pays

SAMPLE = """name = "Échelle française"
based_on = "charron"
[raise_pays]
straight = 5
flush = 8
full_house = 10
[bonus_pays]
flush = 120
"""
CASINO = """name = "My casino"
based_on = "vegas"
min_ante = 10
max_payout = 3000
[jackpot]
reset = 20000
contribution = "65%"
straight_flush = 5000
[five_plus_one]
flush = 15
three_of_a_kind = 7
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "My club.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return find_table(str(path))

    return read


def test_a_built_in_table_is_found_in_any_case():
    assert (find_table(" CLASSIC"), find_table("Charron")) == (CLASSIC, CHARRON)


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        *(SAMPLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace(" = ", "\u00a0= "),
        SAMPLE.replace('"charron"', "“Charron ”"),
        SAMPLE.replace("full_house", '"Full House"').replace("raise_pays", "Raise-Pays"),
        SAMPLE.replace("É", "E\u0301"),
    ],
    ids=range(10),
)
def test_a_file_changes_what_it_names_however_it_was_saved(read, content):
    table = read(content)
    assert (table.name, table.buying) == ("Échelle française", True)
    assert table.raise_pays == Pays(1, 1, 2, 3, 5, 8, 10, 20, 50, 100)
    assert (table.bonus_pays.flush, table.bonus_pays.full_house) == (120, 150)


def test_a_table_without_a_name_or_a_base_is_named_after_its_file_and_based_on_charron(read):
    table = read("buying = false")
    assert (table.name, table.buying, table.raise_pays) == ("My club", False, CHARRON.raise_pays)


def test_a_name_may_hold_a_joined_emoji(read):
    assert read('name = "Club 👨\u200d🎨"').name == "Club 👨\u200d🎨"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[raise_pay]", "unknown key 'raise_pay': did you mean raise_pays?"),
        ("[raise_pays]\nfulhouse = 9", "'fulhouse' in raise_pays: did you mean full_house?"),
        ("[raise_pays]\n3_of_a_kind = 9", "did you mean three_of_a_kind?"),
        ("[raise_pays]\none_pair = 9", "did you mean pair?"),
        ("[raise_pays]\n2_pair = 9", "did you mean two_pair?"),
        ("[raise_pays]\ncarre = 9", "did you mean four_of_a_kind?"),
        ("zzz = 1", "choose from name, based_on"),
        ('based_on = "clasic"', "based_on cannot be 'clasic': did you mean classic?"),
        ("flush = 8", "flush belongs under [raise_pays] or [bonus_pays]"),
        ('[raise_pays]\nname = "x"', "name does not belong under [raise_pays]"),
        ("[raise_pays]\nflush = 8\nFlush = 9", "flush is given twice"),
        ("[raise_pays]\nflush = -1", "raise_pays.flush must be a whole number from 0 to 100000"),
        ("[raise_pays]\nflush = 100001", "not 100001"),
        ("[raise_pays]\nflush = true", "not True"),
        ("[bonus_pays]\nflush = 1.000", "not '1.000'"),
        ("[bonus_pays]\nflush = 1,000", "line 2, 'flush = 1,000', is not valid TOML"),
        ("[bonus_pays]\npair = 1", "the bonus pays a flush or better"),
        ("raise_pays = 5", "raise_pays must list hands"),
        ('buying = "no"', "buying must be true or false"),
        ('name = " Classic "', "a built-in table"),
        ('name = ""', "1 to 40 characters"),
        (f'name = "{"x" * 41}"', "not 41"),
        ('name = "a\\u001b[2J"', "cannot be shown"),
        ("name = " + "[" * 5000, "too deeply nested"),
        ("name = " + "9" * 5000, "too long"),
        ("name = 0x" + "f" * 5000, "a number that long"),
        ('name = "\u200d"', "1 to 40 characters"),
        ("min_ante = 20\nmax_ante = 10", "min_ante, 20, is above max_ante, 10"),
        ('based_on = "vegas"\nmax_ante = 4', "min_ante, 5, is above max_ante, 4"),
        ('based_on = "live"\nmin_ante = 2.50', "min_ante must be whole chips"),
        ("min_ante = 251", "needs more than the 1000 chips"),
        ("max_payout = 0", "max_payout must be an amount from 0.01"),
        ("max_payout = 5.000", "max_payout: the amount '5.000' is ambiguous"),
        ("[jackpot]\ncontribution = 0.7", "jackpot.contribution is ambiguous"),
        ("[jackpot]\ncontribution = 70", "jackpot.contribution is ambiguous"),
        ('[jackpot]\nflush = "5000"', "jackpot.flush must be a whole number"),
        ("[jackpot]\nroyal_flush = 0.1", "jackpot.royal_flush is ambiguous"),
        ('[jackpot]\ncontribution = "101%"', "from 0% to 100%"),
        ('[jackpot]\nroyal_flush = "100%"', "a meter that stays empty"),
        ("[jackpot]\nreset = 5", "jackpot pays no hand"),
        ("[five_plus_one]", "five_plus_one pays no hand"),
        ('["5+1"]', "did you mean five_plus_one?"),
        ("jackpot = true", "jackpot must list hands"),
        ("reset = 5", "belongs under [jackpot]"),
        ("# nothing", "empty"),
        (b"PK\3\4\0\0", "not a text file"),
        ("#" * (LARGEST_FILE + 1), "at most 16 KiB"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_mistake_is_named_in_one_line(read, content, message):
    with pytest.raises(InputError) as caught:
        read(content)
    assert message in str(caught.value)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("charon", "did you mean charron"),
        ("missing.toml", "no table or table file called missing.toml$"),
        ("", "choose from charron, classic"),
        ("a\0b", "no table or table file"),
        (".", "cannot read the table file"),
    ],
)
def test_what_is_neither_a_table_nor_a_file_is_refused(name, message):
    with pytest.raises(InputError, match=message):
        find_table(name)


@st.composite
def mutated(draw):
    data = draw(st.sampled_from([SAMPLE, CASINO])).encode()
    start = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=4) | st.text("[]{}.=\"'\n019-e", max_size=6).map(str.encode))
    return data[:start] + patch + data[start + draw(st.integers(0, 12)) :]


@given(mutated() | st.binary() | st.text().map(str.encode))
def test_any_file_gives_a_table_that_can_be_saved_or_an_input_error(data):
    with suppress(InputError):
        table = parse_table(data, "Club")
        assert (
            read_stored(write_stored(table)) == parse_table(table_text(table).encode(), "") == table
        )


def test_a_section_changes_its_base_tables_key_by_key(read):
    table = read(CASINO)
    jackpot, five_plus_one = table.side_bets
    assert (table.min_ante, table.max_ante, table.max_payout) == (1000, 50_000, 300_000)
    assert (jackpot.stake, jackpot.meter.reset, jackpot.meter.contribution) == (
        100,
        2_000_000,
        6500,
    )
    assert jackpot.meter.shares == Pays(royal_flush=10_000)
    assert jackpot.pays == Pays(flush=50, full_house=100, four_of_a_kind=500, straight_flush=5000)
    assert five_plus_one.pays == Pays(three_of_a_kind=7, flush=15)


@pytest.mark.parametrize(
    ("written", "share"),
    [("70%", 7000), ("70 %", 7000), ("70,5 %", 7050), ("70.25%", 7025), ("70\u202f%", 7000)],
)
@pytest.mark.parametrize("quote", ['"', ""])
def test_a_percentage_is_read_as_people_type_it(read, written, share, quote):
    table = read(CASINO.replace('"65%"', quote + written + quote))
    assert table.side_bet(SideKind.JACKPOT).meter.contribution == share


def test_false_removes_a_side_bet_or_a_limit(read):
    table = read('based_on = "vegas"\njackpot = false\nmax_payout = false\nmax_ante = false')
    assert (table.side_bets, table.max_payout, table.max_ante) == ((), None, None)
    assert read("bonus_pays = false").objection(Bet(500, bonus=True)) == "no_side_bet"


def test_a_file_named_like_a_built_in_table_is_reached_only_by_its_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "vegas").write_text('name = "vegas"\n[raise_pays]\nflush = 8')
    assert find_table("vegas") == VEGAS
    table = find_table("./vegas")
    assert (table.name, table.buying, table.side_bets) == ("vegas", True, ())
    assert table.id != VEGAS.id


def test_a_name_may_be_spelt_with_a_non_joiner(read):
    assert read('name = "قهوه\u200cخانه"').name == "قهوه\u200cخانه"


@given(st.text(st.characters(categories=["L", "S", "N"]), min_size=1, max_size=8))
def test_valid_utf_8_is_always_read_as_utf_8(word):
    table = make_table(f"Casino €5 {word}".replace("\ufffd", ""))
    assert parse_table(f'name = "{table.name}"'.encode(), "").name == table.name


def test_a_bonus_that_pays_nothing_is_not_offered(read):
    zeros = "".join(f"{hand} = 0\n" for hand in CHARRON.bonus_pays)
    assert not read(f"[bonus_pays]\n{zeros}").has_bonus
