"""The per-day healing dialog."""
