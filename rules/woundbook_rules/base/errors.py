"""The one exception that users are meant to see."""


class Refusal(Exception):
    """Input that cannot be taken. Its message is a plain sentence for the user, and nothing has changed."""
