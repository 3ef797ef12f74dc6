"""A club's tables. They are never stored by the host, so they always equal its results."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, permutations

from msgspec.structs import replace

from caribbean_desk.room.protocol.limits import EVENING_GAP
from caribbean_desk.storage.records.clubs import (
    HONOURS_SHOWN,
    Club,
    ContestResult,
    Honour,
    Noticeboard,
    SeasonLine,
)
from engine.session.result import Standing
from engine.session.view import View


def noticeboard(club: Club, code: str, results: list[ContestResult], reader: str) -> Noticeboard:
    counted = _between_members(club, results)
    seasons = {season: list(each) for season, each in groupby(counted, lambda at: at.season)}
    lines = _season_lines(club, seasons.pop(club.season, []), reader)
    evenings, champions = _honours(_by_evening(counted)), _honours(list(seasons.values()))
    return Noticeboard(
        club.name, code, club.first_code, club.season, reader, lines, evenings, champions
    )


def half_points_won(board: Noticeboard, view: View) -> int | None:
    """The reader's, for the contest that has just ended. None if it does not count."""
    members = {line.name for line in board.lines}
    places = {name: place for name, place in places_in(view.result).items() if name in members}
    return _half_points([ContestResult(board.season, 0, places)]).get(board.reader)


def places_in(result: Sequence[Standing]) -> dict[str, int]:
    """The people's, by name. A contest that nobody won has none."""
    if not any(each.won for each in result):
        return {}
    # The leader comes first, so somebody who left and came back keeps their better place.
    return {each.name: each.place for each in reversed(result) if not each.companion}


def _between_members(club: Club, results: list[ContestResult]) -> list[ContestResult]:
    counted = []
    for result in results:
        members = {each.name for each in club.members if each.since <= result.ended_at}
        places = {name: place for name, place in result.places.items() if name in members}
        if len(places) > 1:
            counted.append(replace(result, places=places))
    return counted


def _half_points(results: list[ContestResult]) -> Counter[str]:
    """A point for each member placed below, and a half for each level."""
    scored = Counter[str]()
    for result in results:
        for (name, place), (_, other) in permutations(result.places.items(), 2):
            scored[name] += (place < other) + (place <= other)
    return scored


def _season_lines(club: Club, results: list[ContestResult], reader: str) -> tuple[SeasonLine, ...]:
    scored, active, lines = _half_points(results), {each.name for each in club.active}, []
    for name in (each.name for each in club.members if each.name in active or each.name in scored):
        played = [each.places for each in results if name in each.places]
        leads = [places[name] - places[reader] for places in played if reader in places]
        ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        lines.append(SeasonLine(name, name in active, scored[name], len(played), ahead, behind))
    return tuple(sorted(lines, key=lambda line: -line.half_points))


def _by_evening(results: list[ContestResult]) -> list[list[ContestResult]]:
    evenings: list[list[ContestResult]] = []
    for result in results:
        if not evenings or abs(result.ended_at - evenings[-1][-1].ended_at) > EVENING_GAP:
            evenings.append([])
        evenings[-1].append(result)
    return evenings


def _honours(periods: list[list[ContestResult]]) -> tuple[Honour, ...]:
    honours = []
    for results in reversed(periods[-HONOURS_SHOWN:]):
        scored, last = _half_points(results), results[-1]
        leaders = tuple(name for name in scored if scored[name] == max(scored.values()))
        honours.append(Honour(last.season, last.ended_at, len(results), leaders))
    return tuple(honours)
