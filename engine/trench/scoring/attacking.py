"""The command that shoots or strikes a token."""

from engine.mat import Figure
from engine.play import Option, Refused, Table, msg, name_of, verbatim
from engine.trench.actions.commands import Action
from engine.trench.combat.melee import fight
from engine.trench.combat.shooting import shoot
from engine.trench.scoring.marker_attacks import marker_attacks
from engine.trench.scoring.markers import title_of


class AttackMarker(Action, frozen=True, tag="trench.attack_marker"):
    """It is the model's Shoot or Fight, whose further attacks may go for enemies."""

    marker: int

    def act(self, table: Table, model: Figure) -> None:
        ways = [
            each for each in marker_attacks(table.state, model) if each.marker.id == self.marker
        ]
        if not ways:
            raise Refused("trench.why.no_such_action")
        names = (verbatim(e.weapon.name) if e.weapon else msg("trench.action.fight") for e in ways)
        options = (Option(str(number), name) for number, name in enumerate(names))
        marker = title_of(table.mat, ways[0].marker)
        title = msg("trench.marker.attack_with", name=name_of(model), marker=marker)
        way = ways[int(table.choose("trench.weapon", title, *options, by=model))]
        if not self.begins(table, model):
            return
        if way.weapon is None:
            fight(table, model, way.target, only_that_target=False)
        else:
            shoot(table, model, way.weapon, way.target)
