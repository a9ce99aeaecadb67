"""Playing any game on the mat: commands, questions, dice, the journal and undo."""

from engine.play.counters import StartCounter, end_round, roll_rounds
from engine.play.dice import (
    MAX_DICE,
    Dice,
    Distribution,
    chance,
    distribution,
    kept_dice,
    read_faces,
    read_formula,
    read_total,
)
from engine.play.edits import Edit, Place, edit_mat
from engine.play.game import Game, Pending
from engine.play.history import History
from engine.play.mat_edits import Paste, SetBackground, SetLayers, SetMat, SetSides, WashLayer
from engine.play.messages import Message, Refused, Value, msg, name_of, place_name, verbatim
from engine.play.questions import (
    Answer,
    Chance,
    Field,
    Mark,
    Number,
    Option,
    Pick,
    Question,
    Spot,
    Switch,
    Text,
    Throw,
    Values,
)
from engine.play.staging import BackToTheStart, KeepAsTheStart, SetBriefing, SetPlaying
from engine.play.state import Rules, State
from engine.play.table import Command, Entry, Table

__all__ = [
    "MAX_DICE",
    "Answer",
    "BackToTheStart",
    "Chance",
    "Command",
    "Dice",
    "Distribution",
    "Edit",
    "Entry",
    "Field",
    "Game",
    "History",
    "KeepAsTheStart",
    "Mark",
    "Message",
    "Number",
    "Option",
    "Paste",
    "Pending",
    "Pick",
    "Place",
    "Question",
    "Refused",
    "Rules",
    "SetBackground",
    "SetBriefing",
    "SetLayers",
    "SetMat",
    "SetPlaying",
    "SetSides",
    "Spot",
    "StartCounter",
    "State",
    "Switch",
    "Table",
    "Text",
    "Throw",
    "Value",
    "Values",
    "WashLayer",
    "chance",
    "distribution",
    "edit_mat",
    "end_round",
    "kept_dice",
    "msg",
    "name_of",
    "place_name",
    "read_faces",
    "read_formula",
    "read_total",
    "roll_rounds",
    "verbatim",
]
