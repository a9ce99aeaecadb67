"""A form's list of Structs, such as a model's weapons."""

from myst_desktop.panels.forms import listing

__all__ = ["listing"]
