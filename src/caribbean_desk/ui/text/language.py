"""Translation. All text on screen goes through `tr` or `tr_n`, as a literal that a tool collects.

A language is a gettext file in `resources/translations`, named by its code.
"""

import gettext

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from caribbean_desk.files import TRANSLATIONS

SYSTEM, ENGLISH = "system", "en"

_catalogue = gettext.NullTranslations()
_qt_translator = QTranslator()


def tr(text: str, meaning: str | None = None, /, **fields: object) -> str:
    """Translate, then fill in `{fields}`. `meaning` tells apart two uses of one English word."""
    translated = _catalogue.pgettext(meaning, text) if meaning else _catalogue.gettext(text)
    return translated.format(**fields)


def tr_n(one: str, many: str, n: int, /, **fields: object) -> str:
    """Translate in the plural form that `n` calls for. `{n}` stands for the number."""
    return _catalogue.ngettext(one, many, n).format(n=QLocale().toString(n), **fields)


def languages() -> dict[str, str]:
    """Each language's code, and its name in itself."""
    codes = sorted(file.stem for file in TRANSLATIONS.glob("*.mo"))
    names = {code: QLocale(code).nativeLanguageName().capitalize() for code in codes}
    return {ENGLISH: "English", **names}


def speak(language: str) -> None:
    """Use this language from now on. Numbers and dates stay the system's where it agrees."""
    global _catalogue
    system, offered = QLocale.system(), languages()
    asked = (tag.replace("-", "_") for tag in system.uiLanguages())
    codes = (code for tag in asked for code in (tag, tag.partition("_")[0]))
    preferred = next((code for code in codes if code in offered), ENGLISH)
    code = language if language in offered else preferred
    follows_system = code == preferred and system.language() != QLocale.Language.C
    QLocale.setDefault(system if follows_system else QLocale(code))
    QCoreApplication.removeTranslator(_qt_translator)
    _catalogue = gettext.NullTranslations()
    if code != ENGLISH:
        with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if _qt_translator.load(f"qtbase_{code}", qt_folder):
            QCoreApplication.installTranslator(_qt_translator)
