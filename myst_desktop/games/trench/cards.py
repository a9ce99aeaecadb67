"""A warband's score and a model's state, each of which the GM can correct in place."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from engine.mat import Figure, Side
from engine.play import State, msg
from engine.trench import Deploy, SetActivated, SetStatus, SetWarband, Status, Warband, profile_of
from engine.trench.markers import infection_in_play
from engine.trench.scenario import MAX_POINTS
from engine.trench.state import MAX_MARKERS, rules_of
from engine.trench.traits import traits_of
from engine.trench.turn.morale import casualties, counted, must_test
from engine.trench.turn.sides import in_reserve
from myst_desktop.core.session import Session
from myst_desktop.i18n.prose import rule_prose
from myst_desktop.i18n.wording import isolated, shortened, tr, word
from myst_desktop.panels.editors import switch_editor, whole
from myst_desktop.panels.forms import Form
from myst_desktop.widgets.basic import button, label, row, stretched, swatch
from myst_desktop.widgets.one_line import OneLine
from myst_desktop.widgets.user_text import tooltip

_LONGEST_TEXT = 400


class WarbandCard(Form[Warband]):
    """It heads its side's list, in half the panel's width."""

    def __init__(self, session: Session, side: Side) -> None:
        super().__init__(lambda warband: session.do(SetWarband(side.id, warband)))
        self._side = side
        self._losses = OneLine("quiet")
        dot = QLabel()
        dot.setPixmap(swatch(side.colour).pixmap(14, 14))
        name, title = tr("Victory points of {side}", side=side.name), stretched(OneLine("heading"))
        title.setText(side.name)
        points = self.control("points", name, whole(-MAX_POINTS, MAX_POINTS))
        self._scores = (
            row(stretched(self._losses), label(tr("VP"), "quiet"), points),
            row(self._switch("shaken", tr("Shaken")), self._switch("fled", tr("Fled")), None),
        )
        self.add_row(dot, title)
        for part in self._scores:
            self.add_row(part)

    def _switch(self, field: str, text: str) -> QWidget:
        name = tr("{side}: {what}", side=self._side.name, what=text)
        return self.control(field, name, partial(switch_editor, text=text))

    def refresh(self, state: State) -> None:
        side = self._side.id
        self.show_value(rules_of(state).warband(side))
        fights_on = rules_of(state).phase == "battle" and not rules_of(state).warband(side).fled
        counts = {"lost": casualties(state, side), "all": len(counted(state, side))}
        self._losses.setText(
            tr("{lost}/{all}: morale", **counts)
            if must_test(state, side) and fights_on
            else tr("{lost}/{all} fallen", **counts)
        )
        why = msg("trench.morale.lost", lost=counts["lost"], of=counts["all"])
        self._losses.setToolTip(tooltip(word(why)))
        for part in self._scores:
            part.setVisible(state.playing and rules_of(state).phase in ("battle", "over"))


class ModelCard(QWidget):
    """It is as tall with any model as with none, so that the list below it stays put."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._model = session, 0
        self._name, self._numbers, self._kit = OneLine("title"), OneLine("quiet"), OneLine("quiet")
        self._deploy = button(tr("Bring it on"), lambda: session.do(Deploy(self._model)))
        self._activated = QCheckBox(tr("Activated"))
        self._activated.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._activated.clicked.connect(self._set_activated)
        self._status: Form[Status] = Form(lambda status: session.do(SetStatus(self._model, status)))
        form, markers = self._status, whole(0, MAX_MARKERS)
        self._infection = row(
            label(tr("Inf.")), form.control("infection", tr("Infection"), markers)
        )
        form.add_row(
            label(tr("Blood")),
            stretched(form.control("blood", tr("Blood"), markers)),
            label(tr("Blessings")),
            stretched(form.control("blessings", tr("Blessings"), markers)),
            self._infection,
        )
        boxes = (("down", tr("Down")), ("out", tr("Out of Action")))
        made = [
            form.control(field, text, partial(switch_editor, text=text)) for field, text in boxes
        ]
        form.add_row(*made, self._activated, None)
        spent = tr("TOUGH used")
        self._tough = form.control("tough_used", spent, partial(switch_editor, text=spent))
        heading = row(stretched(self._name), self._tough, self._deploy)
        heading.setFixedHeight(self._deploy.sizeHint().height())
        card = QWidget()
        layout = QVBoxLayout(card)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        for part in (heading, self._numbers, self._kit, self._status):
            layout.addWidget(part)
        nobody = label(
            tr("Select a model to see its profile and correct its state."), "quiet", wrap=True
        )
        nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._faces = QStackedLayout(self)
        self._faces.addWidget(nobody)
        self._faces.addWidget(card)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def _set_activated(self) -> None:
        self._session.do(SetActivated(self._model, self._activated.isChecked()))

    def refresh(self, state: State, model: Figure | None) -> None:
        self._faces.setCurrentIndex(int(model is not None))
        if model is None:
            return
        rules, profile, traits = rules_of(state), profile_of(model), traits_of(state, model)
        self._model = model.id
        self._name.setText(model.name)
        numbers = tr(
            "Move {move}″ · Ranged {ranged:+} · Melee {melee:+} · Armour {armour}",
            move=traits.move,
            ranged=traits.ranged,
            melee=traits.melee,
            armour=traits.armour,
        )
        names = (each.name for group in (traits.weapons, profile.abilities) for each in group)
        kit = ", ".join(map(isolated, dict.fromkeys((*names, *traits.written()))))
        self._numbers.setText(numbers)
        self._kit.setText(kit)
        texts = (
            tr("{rule}: {text}", rule=rule.name, text=shortened(text, _LONGEST_TEXT))
            for rule in profile.abilities
            if (text := rule.text or rule_prose(state.mat, rule))
        )
        self._kit.setToolTip(tooltip("\n\n".join((kit, *texts))))
        self._infection.setVisible(infection_in_play(state))
        self._status.show_value(rules.status(model.id))
        self._activated.setChecked(model.id in rules.activated)
        waiting = not model.on_mat and model in in_reserve(state)
        self._tough.setVisible("TOUGH" in traits.keywords() and not waiting)
        self._deploy.setVisible(waiting and not self._session.quiet)
