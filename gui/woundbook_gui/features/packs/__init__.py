"""Installing, exporting and updating packs."""
