"""The editor of rules and steps as typed lines."""
