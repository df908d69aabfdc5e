"""What is coming, on screen: the card on the Play tab, and the comparison of the systems."""
