"""How large things may be. Stored fields use the annotated types, so a file is held to the same limits."""

from typing import Annotated

from msgspec import Meta

MAX_NAME = 200
MAX_LINE = 20_000
MAX_TEXT = 100_000
MAX_AMOUNT = 100_000
MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_CREATURES = 1_000
MAX_WOUNDS = 1_000
MAX_WAIT_DAYS = 3_650
MAX_STEPS_PER_ACTION = 25_000
MAX_PORTRAIT_BYTES = 1_000_000
MAX_WAIT_SECONDS = MAX_WAIT_DAYS * 24 * 60 * 60
MAX_RULE = 4_000
MAX_RULES = 2_000
MAX_NESTING = 6
MAX_REPEATS = 100
MAX_CHAIN = 8

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Lines = Annotated[tuple[Annotated[str, Meta(max_length=MAX_RULE)], ...], Meta(max_length=MAX_RULES)]
"""Rules or steps, as they are typed."""
Amount = Annotated[int, Meta(ge=0, le=10 * MAX_AMOUNT)]
Bonus = Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Seconds = Annotated[int, Meta(ge=0, le=10**12)]
