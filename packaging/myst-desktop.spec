# One spec for Linux, Windows and macOS. Run it through `python packaging/dev.py build`.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
sys.path[:0] = [str(ROOT), SPECPATH]
from notices import notices
from pruning import UNUSED_MODULES, pruned

from myst_desktop import APP_NAME, __version__

NAME = "myst-desktop"
EXTRAS = ROOT / "build" / "extras"  # Written by build.py.
ONE_FILE = os.environ.get("MYST_ONE_FILE") == "1"
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

resources = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "resources").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc", ".ts")
]
analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[*resources, (str(ROOT / "docs"), "resources/manual")],
    # Games and tables of words are imported by name.
    hiddenimports=collect_submodules("myst_desktop") + collect_submodules("engine"),
    excludes=UNUSED_MODULES,
)
binaries, datas = pruned(analysis.binaries, analysis.datas)
modules = [Path(source) for _, source, _ in analysis.pure if source]
libraries = [Path(source) for _, source, kind in binaries if kind != "SYMLINK"]
(EXTRAS / "NOTICES.txt").write_text(notices(modules, libraries), "utf-8")
datas.append(("NOTICES.txt", str(EXTRAS / "NOTICES.txt"), "DATA"))
archive = PYZ(analysis.pure)


def program(name, *contents, console):
    return EXE(
        archive,
        analysis.scripts,
        *contents,
        exclude_binaries=not contents,
        name=name,
        console=console,
        # A single file serves both uses, and hides a console that was opened just for it.
        hide_console="hide-early" if WINDOWS and contents else None,
        icon=str(EXTRAS / "icon.ico") if WINDOWS else None,
        version=str(EXTRAS / "version.txt") if WINDOWS else None,
        upx=False,
    )


if ONE_FILE:
    program(NAME, binaries, datas, console=True)
else:
    programs = [program(NAME, console=not MACOS)]
    if WINDOWS:
        # A Windows program either has a console or cannot print, so this one is for double clicks.
        programs.append(program(APP_NAME, console=False))
    folder = COLLECT(*programs, binaries, datas, name=NAME, upx=False)
    if MACOS:
        KIND = "org.mystdesktop.mystmat"
        BUNDLE(
            folder,
            name=f"{APP_NAME}.app",
            icon=str(EXTRAS / "icon.icns"),
            version=__version__,
            bundle_identifier="org.mystdesktop.app",
            info_plist={
                "NSHighResolutionCapable": True,
                "CFBundleLocalizations": ["en", "it"],
                "CFBundleDocumentTypes": [
                    {
                        "CFBundleTypeName": f"{APP_NAME} scenario",
                        "CFBundleTypeRole": "Editor",
                        "LSHandlerRank": "Owner",
                        "LSItemContentTypes": [KIND],
                    }
                ],
                "UTExportedTypeDeclarations": [
                    {
                        "UTTypeIdentifier": KIND,
                        "UTTypeConformsTo": ["public.data"],
                        "UTTypeTagSpecification": {"public.filename-extension": ["mystmat"]},
                    }
                ],
            },
        )
