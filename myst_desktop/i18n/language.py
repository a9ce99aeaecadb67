"""The language of the interface: the system's, unless the GM has picked one."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from myst_desktop.i18n.wording import forget_translations

LANGUAGES = {"en": "English", "it": "Italiano"}
"""Each in its own words, so that it can be found from any other."""

_installed: list[QTranslator] = []


def system_language() -> str:
    wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


def use_language(code: str = "") -> None:
    """For widgets made from now on. Anything but a known code means the system's language."""
    code = code if code in LANGUAGES else system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(_locale(code))
    qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_own), ("myst", str(resources.FOLDER / "translations"))):
        translator = QTranslator()
        if code != "en" and translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    forget_translations()


def _locale(code: str) -> QLocale:
    locale = QLocale(code)
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale
