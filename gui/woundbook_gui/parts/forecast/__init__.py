"""What is coming to the selected creature, for the Play tab and the damage panels."""
