"""The screens of the damage systems, a folder to each."""
