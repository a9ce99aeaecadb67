# One spec for Linux, Windows and macOS. Run it through `python packaging/dev.py build`.
import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
sys.path[:0] = [str(ROOT), SPECPATH]
from notices import notices

from myst_desktop import APP_NAME, __version__

NAME = "myst-desktop"
EXTRAS = ROOT / "build" / "extras"  # Written by build.py.
ONE_FILE = os.environ.get("MYST_ONE_FILE") == "1"
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

# Parts of Qt that its plugins pull in, and that the app never uses.
UNUSED = re.compile(
    r"Qt6?(Quick|Qml|Network|OpenGL|Pdf|VirtualKeyboard|EglFS|EglFs|WlShell)|opengl32sw"
    r"|plugins/(tls|networkinformation|generic|egldeviceintegrations|xcbglintegrations"
    r"|wayland-graphics|platformthemes/libqgtk|styles)"
    r"|platforms/(lib)?q(eglfs|linuxfb|minimal|vnc|vkkhr|direct2d)"
    r"|imageformats/(lib)?q(gif|icns|tga|tiff|wbmp|pdf)"
    r"|translations/(?!qtbase_it)"
    r"|^lib(gtk|gdk|cairo|pango|atk|atspi|epoxy|harfbuzz|gio|gobject|gmodule|pixman|thai|datrie"
    r"|fribidi|graphite|jpeg\.so|ssl|mount|blkid|selinux|gssapi|krb5|k5crypto|com_err|keyutils|gbm"
    r"|X(composite|cursor|damage|fixes|i\.|inerama|randr|render)|xcb-glx)"
)
# Optional imports of the libraries. Without _hashlib, hashlib uses Python's own code, not OpenSSL.
UNUSED_MODULES = """
    PySide6.QtNetwork PySide6.QtOpenGL _hashlib _ssl ssl readline tkinter
    yaml pytest matplotlib setuptools
"""


def used(entries):
    return [entry for entry in entries if not UNUSED.search(Path(entry[0]).as_posix())]


resources = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "resources").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[*resources, (str(ROOT / "docs"), "resources/manual")],
    # Games and tables of words are imported by name.
    hiddenimports=collect_submodules("myst_desktop") + collect_submodules("engine"),
    excludes=UNUSED_MODULES.split(),
)
binaries, datas = used(analysis.binaries), used(analysis.datas)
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
