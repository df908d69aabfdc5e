"""Further tracks: the same save and steps, for conflicts that are not of the body."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import fold
from woundbook_rules.engine.being import Being
from woundbook_rules.model.health.save import Track
from woundbook_rules.systems.save.margins import health_of

PRESETS = (
    Track("Social", ("Composed", "Flustered", "Cornered", "Disgraced"), "will"),
    Track("Sanity", ("Steady", "Shaken", "Broken", "Lost"), "will"),
    Track("Chase", ("In the running", "Slowed", "Flagging", "Out of it"), "ref"),
    Track("Infiltration", ("Unseen", "Suspected", "Hunted", "Caught"), "skill:Hide"),
    Track("Interrogation", ("Silent", "Rattled", "Cracking", "Talking"), "will"),
    Track("Netrunning", ("Connected", "Glitched", "Traced", "Dumped"), "check:int"),
    Track("Battle", ("Holding", "Pressed", "Wavering", "Routed"), "check:cha"),
)
PLAIN_STEPS = ("Fine", "Troubled", "Failing", "Beaten")


def preset(name: str) -> Track | None:
    return next((track for track in PRESETS if fold(track.name) == fold(name)), None)


def find_track(being: Being, name: str) -> Track | None:
    return next((track for track in health_of(being).tracks if fold(track.name) == fold(name)), None)


def track_named(being: Being, name: str) -> Track | None:
    """The track, or None for the body."""
    if fold(name) in ("", "body"):
        return None
    if track := find_track(being, name):
        return track
    raise Refusal(f"{being.name} has no track called “{name}”. Add it with: track {name} will")
