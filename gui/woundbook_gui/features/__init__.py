"""A folder for each thing that a user would name. None imports another: they meet in `commands`."""
