"""Marks text for gettext where it is declared, to be translated where it is drawn."""


def N_(message: str) -> str:
    return message
