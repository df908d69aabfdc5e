"""Hit points, as the 3.5 SRD has them."""
