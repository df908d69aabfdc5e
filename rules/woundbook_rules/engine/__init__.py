"""Reading and changing a creature within one action, and what an action, a verb and a damage system are."""
