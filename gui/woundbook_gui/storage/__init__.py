"""Games on disk: atomic saves, locks, backups and where they all live. Nothing here needs Qt."""
