import asyncio
import multiprocessing
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from msgspec.structs import replace

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.study.child import CountFailed, in_child
from caribbean_desk.study.edges import Pricer, compute_edge, remembered_edge
from engine import CHARRON, CLASSIC, make_table
from engine.advice.edge import count_deals
from engine.api import house_edge
from engine.tables.table import TABLES
from tests.end_to_end.desktop import wait_for

PARENT = """
import asyncio, os, pathlib, sys
from caribbean_desk.study.edges import compute_edge
from caribbean_desk.storage.data_folder.store import Store
from engine import CHARRON

def die(share):
    print("numpy" in sys.modules, flush=True)
    os._exit(0)

asyncio.run(compute_edge(Store(pathlib.Path(sys.argv[1])).settings, CHARRON, die))
"""


def the_child():
    return psutil.Process(max(child.pid for child in multiprocessing.active_children()))


async def ended(child):
    async with asyncio.timeout(20):
        while child.is_running():
            await asyncio.sleep(0.01)
    return True


KIND = make_table("Kind", CLASSIC, raise_pays={"high_card": 2})


def test_an_edge_is_counted_with_progress_and_remembered_by_its_rules(store, tmp_path):
    assert remembered_edge(store.settings, CLASSIC).net_antes == -1_038_020_964_372
    assert remembered_edge(store.settings, KIND) is None
    shares = []
    edge = asyncio.run(compute_edge(store.settings, KIND, shares.append))
    assert edge == house_edge(KIND)
    assert shares == sorted(shares) and shares[-1] == 1

    later = Store(tmp_path / "data")
    assert remembered_edge(later.settings, make_table("Renamed", KIND)) == edge
    other = make_table("Other", KIND, raise_pays={"pair": 2})
    assert remembered_edge(later.settings, replace(other, name=KIND.name)) is None
    later.close()


def test_an_edit_is_priced_without_counting_again_and_remembered_only_on_request(store):
    edited, first, second = make_table("Edited", KIND, raise_pays={"high_card": 3}), [], []

    async def scenario():
        with closing(Pricer(store.settings)) as pricer:
            superseded = asyncio.create_task(pricer.edge(KIND))
            await pricer.prepare(CLASSIC, first.append)
            superseded.cancel()
            edge = await pricer.edge(edited, on_progress=second.append)
            assert remembered_edge(store.settings, edited) is None
            pricer.remember(edited)
            child = the_child()
        assert await ended(child)
        return edge

    assert asyncio.run(scenario()) == house_edge(edited) == remembered_edge(store.settings, edited)
    assert first and not second


def test_the_child_runs_at_low_priority_and_cancelling_ends_it(store, raised_priority):
    raised_priority.undo()

    async def scenario():
        begun = asyncio.Event()
        counting = asyncio.create_task(compute_edge(store.settings, CHARRON, lambda _: begun.set()))
        await begun.wait()
        child = the_child()
        if psutil.WINDOWS:
            assert child.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
        else:
            assert child.nice() >= min(psutil.Process().nice() + 10, 19)
        counting.cancel()
        assert await ended(child)

    asyncio.run(scenario())


def test_cancelling_while_the_child_starts_leaves_none_behind(store):
    async def scenario():
        counting = asyncio.create_task(compute_edge(store.settings, CHARRON, print))
        await asyncio.sleep(0)
        counting.cancel()

    asyncio.run(scenario())
    for child in multiprocessing.active_children():
        wait_for(lambda child=child: child.exitcode is not None)  # join() would race the reaper.
        assert child.exitcode  # Killed, not left to finish.
    assert not multiprocessing.active_children()


def test_a_child_that_dies_is_an_error(store):
    def kill(_):
        for child in multiprocessing.active_children():
            child.kill()

    with pytest.raises(CountFailed, match="stopped before it was finished"):
        asyncio.run(compute_edge(store.settings, CHARRON, kill))


def test_a_failure_in_the_child_is_named():
    with pytest.raises(CountFailed, match="AttributeError"):
        asyncio.run(in_child(count_deals, None))


def test_the_parent_needs_no_numpy_and_its_child_ends_quietly_with_it(tmp_path):
    # The child shares these pipes, so this returns only once the child has gone too.
    done = subprocess.run(
        [sys.executable, "-c", PARENT, tmp_path], capture_output=True, text=True, timeout=60
    )
    assert (done.stdout.strip(), done.stderr) == ("False", "")


def test_a_capped_tables_edge_rises_with_the_ante_from_where_the_cap_applies(store):
    with closing(Pricer(store.settings)) as pricer:
        edges = {ante: e.percent for ante, e in asyncio.run(pricer.edges_by_ante(TABLES["vegas"]))}
    assert [round(edges[ante], 6) for ante in (500, 2500, 50_000)] == [5.224306, 5.224306, 6.071028]
    assert list(edges.values()) == sorted(edges.values())
