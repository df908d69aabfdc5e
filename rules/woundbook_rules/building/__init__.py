"""Making and advancing a character: levels, ranks, feats, gear, coins and what is still to choose."""
