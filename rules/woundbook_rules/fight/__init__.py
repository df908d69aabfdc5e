"""Initiative, turns and attacks on a target."""
