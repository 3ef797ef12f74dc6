"""`self-test`: check this installation, with a line for each check."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from caribbean_desk.cli.main import CommandFailed
from caribbean_desk.cli.windowed import has_screen


def run(arguments: argparse.Namespace) -> None:
    if not has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        from caribbean_desk.ui.shell.self_test.checks import CHECKS, run_checks
    except ImportError as error:
        raise CommandFailed(f"the self-test cannot start: {error}") from error

    def report(name: str, passed: bool, finding: str) -> None:
        print(f"{'ok' if passed else 'FAILED':6} {name}: {finding}", flush=True)

    # Not `arguments.data_dir`: a player's own games are never touched.
    with TemporaryDirectory(prefix="caribbean-desk-", ignore_cleanup_errors=True) as folder:
        failed = run_checks(CHECKS, Path(folder), report)
    if failed:
        raise CommandFailed(f"the self-test failed: {', '.join(failed)}")
    print(f"All {len(CHECKS)} checks passed.")
