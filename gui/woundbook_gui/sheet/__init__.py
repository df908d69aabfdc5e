"""The cards, editors and dialogs of the sheet’s tabs."""
