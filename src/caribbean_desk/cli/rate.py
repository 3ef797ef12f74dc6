"""`rate`: a player's level and own house edge, from written answers or from their profile."""

import argparse
import json
from collections import Counter, deque
from contextlib import closing
from typing import Any

from caribbean_desk.cli.main import complain
from caribbean_desk.cli.progress import counting
from caribbean_desk.cli.reading import lines_of, store_to_read
from caribbean_desk.play.solo import saved_table
from caribbean_desk.storage.records.answers import RATED_ANSWERS, Answers
from caribbean_desk.storage.tables.file import find_table
from caribbean_desk.study.rating import copying_past_hands
from caribbean_desk.study.written_answers import UnknownTable, WrittenAnswer, read_answer
from caribbean_desk.ui.preferences import LAST_TABLE
from engine.advice.counts import gains_of
from engine.advice.edge import count_deals, priced, stored_count
from engine.chips import CHIP, spell_chips
from engine.errors import InputError
from engine.practice.kinds import Decision, Holding
from engine.practice.rating import FEWEST_ANSWERS, Rating, rate
from engine.practice.stakes import measure_stakes, stored_stakes
from engine.tables.table import CHARRON, Bet, Table

_HABITS = 3
_HOLDINGS = {
    Holding.NOTHING: "less than ace-king",
    Holding.IDLE_DRAW: "a draw that cannot be bought",
    Holding.SMALL_PAIR: "a small pair",
    Holding.MADE_HAND: "a pair of eights or better",
    Holding.ACE_KING: "ace-king",
    Holding.DRAW: "a draw",
    Holding.PAIR_WITH_DRAW: "a pair with a draw",
}


def run(arguments: argparse.Namespace) -> None:
    asked = None if arguments.table is None else find_table(arguments.table)
    read = _from_profile if arguments.file is None else _from_file
    table, decisions = read(arguments, asked)
    with counting() as report:
        rating = rate(decisions, stored_stakes(table) or measure_stakes(table, report))
        gains, edge = gains_of(table, Bet(table.usual_ante)), None
        if rating.cost:
            count = stored_count(gains) or count_deals(gains, report)
            edge = priced(count, table, table.usual_ante).percent
    figures = _as_json(table, rating, edge)
    print(json.dumps(figures) if arguments.json else _readable(figures))


def _from_file(arguments: argparse.Namespace, table: Table | None) -> tuple[Table, list[Decision]]:
    """Unless a table is asked for, it is that of the last answer."""
    answers = deque[WrittenAnswer](maxlen=RATED_ANSWERS)
    unknown = Counter[str]()
    for number, line in enumerate(lines_of(arguments.file), start=1):
        try:
            if line.strip() and (answer := read_answer(line, table)):
                answers.append(answer)
        except UnknownTable as error:
            unknown[str(error)] += 1
        except InputError as error:
            raise InputError(f"{arguments.file}, line {number}: {error}") from None
    for name, lines in unknown.most_common(3):
        complain(f"left out {lines} at {name}: give that table's file with --table")
    last = answers[-1].position.table if answers else CHARRON
    return table or last, [answer.decision() for answer in answers]


def _from_profile(
    arguments: argparse.Namespace, table: Table | None
) -> tuple[Table, list[Decision]]:
    """Unless a table is asked for, it is the one last played at."""
    if not (store := store_to_read(arguments.data_dir)):
        return table or CHARRON, []
    with closing(store):
        list(copying_past_hands(store))
        last = saved_table(store, store.settings[LAST_TABLE])
        return table or last or CHARRON, Answers(store.database).decisions()


def _as_json(table: Table, rating: Rating, edge: float | None) -> dict[str, Any]:
    mean, low, high = [round(100 * x, 4) for x in rating.cost] if rating.cost else [None] * 3
    habits = [
        {
            "hand": _HOLDINGS[habit.holding],
            "played": "buy the wrong card" if habit.played is habit.best else habit.played,
            "best": habit.best,
            "cost_percent": round(100 * cost, 4),
            "chips_per_100_hands": round(100 * cost * table.usual_ante / CHIP, 2),
        }
        for habit, cost in list(rating.habits.items())[:_HABITS]
    ]
    missing = [*dict.fromkeys(f"{_HOLDINGS[x.holding]} to {x.best}" for x in rating.unseen)]
    if rating.answers < FEWEST_ANSWERS:
        missing.insert(0, f"at least {FEWEST_ANSWERS - rating.answers} more of any kind")
    return {
        "table": table.name,
        "ante": spell_chips(table.usual_ante),
        "answers": rating.answers,
        "level": rating.level and rating.level.capitalize(),
        "cost_percent": mean,
        "low_percent": low,
        "high_percent": high,
        "house_edge_percent": None if edge is None or mean is None else round(edge + mean, 4),
        "best_play_edge_percent": edge and round(edge, 4),
        "habits": habits,
        "missing": missing,
    }


def _readable(figures: dict[str, Any]) -> str:
    lines = ["Not rated yet at {table}. Answers so far: {answers}."]
    if figures["level"]:
        lines = [
            "{level} at {table}, from {answers} answers.",
            "The house's edge against you is {house_edge_percent:.2f} %, "
            "where perfect play gives {best_play_edge_percent:.2f} %.",
            "Your decisions cost {cost_percent:.2f} % of the ante, "
            "probably from {low_percent:.2f} to {high_percent:.2f} %.",
        ]
    habit = "  {hand}: {played} where {best} is best, {chips_per_100_hands:.2f} chips in 100 hands"
    said = [line.format_map(figures) for line in lines]
    said += [f"What costs most, at an ante of {figures['ante']}:"] * bool(figures["habits"])
    said += [habit.format_map(each) for each in figures["habits"]]
    said += [f"Answers still missing: {', '.join(figures['missing'])}."] * bool(figures["missing"])
    return "\n".join(said)
