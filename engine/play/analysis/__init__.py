"""Seeing how a scenario will play. Each game supplies an `Analyst`; the rest is shared."""

from engine.play.analysis.analyst import Analyst, Threat
from engine.play.analysis.contact import Contact, Journey, time_to_contact
from engine.play.analysis.exposure import Exposure, exposure
from engine.play.analysis.layout_checks import Finding, check_layout
from engine.play.analysis.start_places import Camp, camps_of
from engine.play.analysis.walks import Walks
from engine.play.work import Work, finished, part_of

__all__ = [
    "Analyst",
    "Camp",
    "Contact",
    "Exposure",
    "Finding",
    "Journey",
    "Threat",
    "Walks",
    "Work",
    "camps_of",
    "check_layout",
    "exposure",
    "finished",
    "part_of",
    "time_to_contact",
]
