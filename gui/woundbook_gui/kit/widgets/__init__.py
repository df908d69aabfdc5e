"""The kit: small widgets that every page and dialog is made of."""
