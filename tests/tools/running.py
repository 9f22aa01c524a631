from typer.testing import CliRunner

from tools.commands.askew import app


def askew(*words):
    """Runs a command in this process."""
    return CliRunner().invoke(app, [str(word) for word in words])
