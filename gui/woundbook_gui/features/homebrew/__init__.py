"""The game’s own races, classes, skills, feats, items, spells, domains, effects and poisons."""
