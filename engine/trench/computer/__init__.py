"""The computer player of Trench Crusade. Nothing imports it until a game is to be played."""

from engine.trench.computer.contest import TrenchContest

CONTEST = TrenchContest()
