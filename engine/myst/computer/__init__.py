"""Myst played by the computer, in ordered rounds, with the numbers on the sheets."""

from engine.myst.computer.contest import MystContest

CONTEST = MystContest()
