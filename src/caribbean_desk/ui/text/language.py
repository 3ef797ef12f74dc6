"""Translation. All text on screen goes through `tr`, with a literal that a tool can collect."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.preferences import Language

CONTEXT = "CaribbeanDesk"

_installed: list[QTranslator] = []


def tr(text: str, meaning: str | None = None, /, **fields: object) -> str:
    """Translate, then fill in `{fields}`. `meaning` tells apart two uses of one English word."""
    return _translated(text, meaning).format(**fields)


@cache
def _translated(text: str, meaning: str | None) -> str:
    return QCoreApplication.translate(CONTEXT, text, meaning)


def speak(language: Language) -> None:
    """Use this language from now on. Numbers and dates stay the system's where it agrees."""
    _translated.cache_clear()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    system = QLocale.system()
    offered = (Language.ENGLISH, Language.FRENCH)
    preferred = next((tag[:2] for tag in system.uiLanguages() if tag[:2] in offered), "en")
    code = preferred if language is Language.SYSTEM else language.value
    follows_system = code == preferred and system.language() != QLocale.Language.C
    QLocale.setDefault(system if follows_system else QLocale(code))
    if code == Language.ENGLISH:
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("caribbean_desk", RESOURCES / "translations")):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", str(folder)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
