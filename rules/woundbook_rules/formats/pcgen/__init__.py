"""PCGen `.pcg` characters, read into full builds."""
