"""The settings that the GM asked to use for new scenarios."""

import msgspec
from msgspec.structs import replace

from engine.myst import Settings
from myst_desktop.settings import settings

_KEY = "myst/settings"


def kept_settings() -> Settings:
    try:
        return msgspec.json.decode(str(settings().value(_KEY, "{}")), type=Settings)
    except msgspec.DecodeError:
        return Settings()


def keep_settings(chosen: Settings) -> None:
    """Visibility belongs to the scene, and is not kept."""
    kept = replace(chosen, poor_visibility=False)
    settings().setValue(_KEY, msgspec.json.encode(kept).decode())
