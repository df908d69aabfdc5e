"""The special attacks that are open to anyone. `catalog` lists them, and `action` plays one."""
