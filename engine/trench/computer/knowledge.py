"""The battle as one side knows it."""

from msgspec.structs import replace

from engine.mat import Figure, Layer, Mat, Piece, Token
from engine.mat.derived import derived, shared
from engine.mat.fog.player_filter import is_public, public_layers
from engine.play import State
from engine.play.players_view import figures_in_view
from engine.trench.measure import in_melee_range
from engine.trench.shots import why_hidden
from engine.trench.state import rules_of


def known_to(state: State, side: int) -> State:
    """Without the other sides' secret choices, what is on the GM's own layers, and the hidden
    enemies that none of its models can see. Mines stay, but nothing here asks after them."""
    rules, mat = rules_of(state), state.mat
    secrets = tuple(each for each in rules.ledger.secrets if each.revealed or each.side == side)
    if len(secrets) < len(rules.ledger.secrets):
        rules = replace(rules, ledger=replace(rules.ledger, secrets=secrets))
    if state.fog.on or _has_secrets(mat):
        terrain, tokens = _public(mat, mat.terrain, mat.tokens, mat.layers)
        unseen = [
            replace(each, on_mat=False, at=(0.0, 0.0), z=0.0) for each in _unseen(state, side)
        ]
        mat = replace(mat, terrain=terrain, tokens=tokens).put(*unseen)
    if rules is state.rules and mat is state.mat:
        return state
    return replace(state, rules=rules, mat=mat)


@derived
def _has_secrets(mat: Mat) -> bool:
    private = len(public_layers(mat.layers)) < len(mat.layers)
    return private or any(each.hidden for each in mat.figures)


@shared
def _public(
    terrain: tuple[Piece, ...], tokens: tuple[Token, ...], layers: tuple[Layer, ...]
) -> tuple[tuple[Piece, ...], tuple[Token, ...]]:
    shown = public_layers(layers)
    pieces = tuple(each for each in terrain if each.layer in shown)
    # The very same tuple keeps what has been worked out from it.
    pieces = terrain if len(pieces) == len(terrain) else pieces
    return pieces, tuple(each for each in tokens if each.layer in shown)


def _unseen(state: State, side: int) -> list[Figure]:
    mat = state.mat
    own = [each for each in mat.figures_in_play() if each.side == side]
    fogged = state.fog.on and mat.side(side).players
    shown = {each.id for each in figures_in_view(state)} if fogged else None
    return [
        enemy
        for enemy in mat.figures_in_play()
        if enemy.side != side
        and not (is_public(mat, enemy) if shown is None else enemy.id in shown)
        if all(not in_melee_range(each, enemy) and why_hidden(state, each, enemy) for each in own)
    ]
