"""The theme applied to Qt's own widgets, whatever the desktop's colours are."""

import re
from string import Template

from PySide6.QtGui import QColor, QPalette

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.theme import px


def palette() -> QPalette:
    made = QPalette(QColor(theme.RAISED), QColor(theme.NIGHT))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.IVORY),
        ((role.Base, role.ToolTipBase), theme.NIGHT),
        ((role.AlternateBase,), theme.PANEL),
        ((role.Highlight, role.Link, role.Accent), theme.BRASS),
        ((role.HighlightedText,), theme.INK),
        ((role.PlaceholderText,), theme.MUTED),
    ):
        for each in roles:
            made.setColor(each, QColor(colour))
    return made


def style_sheet() -> str:
    sizes = {
        "body": theme.text_px(theme.Type.BODY.value[0]),
        "small": px(theme.Type.SMALL.value[0]),
        "field": theme.text_px(13),
        "handle": 2 * px(8),
    }
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    text = re.sub(r"#(\w{6})@(\w\w)", r"#\2\1", sheet.substitute(vars(theme), **sizes))
    return re.sub(r"(\d+)u\b", lambda at: f"{px(int(at[1]))}px", text)
