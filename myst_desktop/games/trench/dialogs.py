"""Opening the editors, which are imported when first shown so that the app starts sooner."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QTabWidget, QVBoxLayout, QWidget

from engine.files import FileProblem
from engine.files.names import file_stem
from engine.trench import report_of
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import usual_folder
from myst_desktop.widgets.basic import button, row, scrolling
from myst_desktop.widgets.fields import finish_typing


def edit_scenario(session: Session) -> None:
    from myst_desktop.games.trench.scenario_editor import ScenarioEditor

    _show(tr("Battle rules"), scrolling(ScenarioEditor(session)), (940, 560))


def edit_warbands(session: Session, *, abilities: bool = False) -> None:
    """It opens on the models, or on the list of their `abilities`."""
    from myst_desktop.games.trench.warband_abilities import WarbandAbilities
    from myst_desktop.games.trench.warband_editor import WarbandEditor

    if session.selected_figure is None:
        session.select(figure.id for figure in session.mat.figures[:1])
    tabs = QTabWidget(documentMode=True)
    tabs.tabBar().setDrawBase(False)
    tabs.addTab(WarbandEditor(session), tr("Models"))
    tabs.addTab(scrolling(WarbandAbilities(session)), tr("Abilities"))
    tabs.setCurrentIndex(int(abilities))
    _show(tr("Warbands"), tabs, (800, 640))


def show_report(session: Session) -> None:
    from myst_desktop.games.trench.report import ReportView

    title = session.state.title or (session.path.stem if session.path else "")
    name = tr("{title} report", title=title) if title else tr("Battle report")
    report = report_of(replace(session.state, title=title))
    start = (session.path.parent if session.path else usual_folder()) / file_stem(name)
    _show(tr("Battle report"), ReportView(report, start), (760, 600))


def show_past_battles(session: Session) -> None:
    from myst_desktop.games.trench.past_battles import PastBattles

    try:
        body = PastBattles(session.scenes, session.path.parent if session.path else usual_folder())
    except FileProblem as problem:
        session.notify(tr("This scene cannot be shown: {why}.", why=problem.message))
    else:
        _show(tr("The warband's record"), body, (760, 600))


def _show(title: str, body: QWidget, size: tuple[int, int]) -> None:
    """Its edits are made as they are typed, and Undo takes them back, so it only closes."""
    dialog = QDialog(QApplication.activeWindow())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.finished.connect(finish_typing)
    layout = QVBoxLayout(dialog)
    layout.addWidget(body, 1)
    layout.addWidget(row(None, button(tr("Close"), dialog.accept, primary=True)))
    dialog.resize(*size)
    dialog.setModal(True)
    dialog.show()
