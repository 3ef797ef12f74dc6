"""The result of today's ten, as a line to share."""

from caribbean_desk.study.sittings.daily import HANDS_A_DAY, TodaysTen
from caribbean_desk.ui.kit.window import TITLE, Window
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import table_title


def copy_result(window: Window, ten: TodaysTen) -> None:
    squares = "".join("🟩" if right else "🟥" for right in ten.marks)
    parts = (TITLE, tr("Today's ten"), table_title(ten.table.name), ten.day.isoformat())
    line = f"{' · '.join(parts)} · {sum(ten.marks)}/{HANDS_A_DAY} {squares}"
    window.copy(line, tr("Copied. It gives nothing away, so you can share it."))
