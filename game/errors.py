"""The one kind of failure that is shown as a message, never as a traceback."""


class AskewError(Exception):
    """Something that the user can put right. Its text names the cause."""
