"""The Feats tab."""
