"""The risk to a bankroll. `plan` has the question and the answer, and `walk` works it out."""

from collections.abc import Mapping

from caribbean_desk.study.risk.plan import BankrollPlan, Outlook
from engine.advice.counts import Report
from engine.chips import Chips


def outlook_of(plan: BankrollPlan, deals: Mapping[Chips, int], report: Report) -> Outlook:
    """From a plan, and the number of deals that end with each net. It suits `Child.run`."""
    from caribbean_desk.study.risk.walk import outlook  # Loads numpy.

    return outlook(plan, deals)
