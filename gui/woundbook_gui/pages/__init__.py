"""The tabs of a creature. Each is imported and built when it is first shown."""
