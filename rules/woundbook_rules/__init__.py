"""The rules engine: no Qt, no files of its own, no wall clock and no randomness."""
