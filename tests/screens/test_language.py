import ast
import gettext
import re
import struct

import pytest

from game.level.catalogue import proof_path
from game.options import GROUPS
from game.paths import ASSETS
from game.play.phase import Phase
from game.render.canvas import Canvas
from game.screens import language
from game.screens.language import _, clock, lead, use_language

TEMPLATE = ASSETS / "locale" / "askew.pot"


class Lengthening(gettext.NullTranslations):
    """Makes everything half as long again, and marks it as translated."""

    def gettext(self, message):
        return f"«{message}{'ëñ' * (len(message) // 4)}»"


def tour(player, campaign):
    """Yields on each screen of the game."""
    yield
    player.choose("Play")
    yield
    player.start_rolling()
    yield
    player.hold("a")
    player.until(lambda: player.screen.visit.phase is Phase.FALLEN)
    player.release("a")
    yield
    player.key("escape")
    yield
    for label in ("Overview", "Instant replay", "Rate level"):
        player.choose(label)
        yield
        player.key("escape")
    player.key("escape")
    for ref in campaign.levels + campaign.extras:
        player.until(lambda ref=ref: player.screen.ref.id == ref.id)
        player.follow(proof_path(ref.path, "artifact"))
        player.frames(30)
        yield
    player.until(lambda: hasattr(player.screen, "result"))
    for _page in ("results", "ending", "credits"):
        yield
        player.key("escape")
    for label, tabs in (("Achievements", 2), ("Options", len(GROUPS)), ("Practice", 1)):
        player.choose(label)
        for _tab in range(tabs):
            for _row in range(0, len(player.screen.menu.widgets), 5):
                yield
                player.key(*["down"] * 5)
            player.key("e")
        player.key("escape")
    for label in ("Courses", "Replays"):
        player.choose(label)
        yield
        player.key("return")
        yield
        player.key("escape", "escape")
    player.choose("Options")
    player.key("e")
    player.choose("Rebind…")
    yield


def test_every_word_is_translated_and_longer_larger_words_still_fit(game, campaign, monkeypatch):
    with game(text_scale=1.4) as player:
        monkeypatch.setattr(language, "_translation", Lengthening())
        _.cache_clear()
        app, lines, paragraphs = player.app, [], []
        app.stage.draw = lambda scene, covered: None
        text, paragraph = Canvas.text, Canvas.paragraph

        def noting_text(canvas, line, x, y, *rest, align=0.0, **options):
            width = text(canvas, line, x, y, *rest, align=align, **options)
            lines.append(line)
            assert width <= options.get("room", canvas.width) + 0.01, line
            return width

        def noting_paragraph(canvas, words, *rest, **options):
            paragraphs.append(words)
            return paragraph(canvas, words, *rest, **options)

        monkeypatch.setattr(Canvas, "text", noting_text)
        monkeypatch.setattr(Canvas, "paragraph", noting_paragraph)
        for _screen in tour(player, campaign):
            player.look()

    wrapped = " ".join(paragraphs)
    bare = {
        line
        for line in {*lines, *paragraphs}
        if "«" not in line and re.search(r"[^\W\d]{3}", line)
        if line in paragraphs or line not in wrapped
    }
    assert len(set(lines)) > 200
    assert {line for line in bare if not line[0].isdigit()} == {"ASKEW"}  # figures have units
    assert not app.canvas.cut_short


def test_the_template_holds_every_message_of_the_source():
    """If this fails, run the `xgettext` command of docs/playing.md."""
    entries = re.findall(r'^msgid ((?:".*"\n)+)', TEMPLATE.read_text(encoding="utf-8"), re.M)
    listed = {ast.literal_eval(f"({entry})") for entry in entries}
    used = {
        node.args[0].value
        for file in ASSETS.parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_")
        if isinstance(node.args[0], ast.Constant)
    }
    assert used - listed == set()


def install(home, code, messages):
    """Writes a compiled catalogue."""
    pairs = sorted({"": "Content-Type: text/plain; charset=UTF-8\n", **messages}.items())
    strings = [text.encode() for column in zip(*pairs, strict=True) for text in column]
    table, body = b"", b""
    for string in strings:
        table += struct.pack("<2I", len(string), 28 + 8 * len(strings) + len(body))
        body += string + b"\0"
    header = struct.pack("<7I", 0x950412DE, 0, len(pairs), 28, 28 + 8 * len(pairs), 0, 0)
    file = home / "locale" / code / "LC_MESSAGES" / "askew.mo"
    file.parent.mkdir(parents=True)
    file.write_bytes(header + table + body)
    return file


def test_a_catalogue_in_the_users_folder_is_offered_and_applied_at_once(player, home):
    install(home, "de", {"Options": "Einstellungen"})
    player.choose("Options")
    player.focus("Language")
    player.key("left")
    assert player.app.settings.language == "de"
    assert (_("Options"), _("Quit")) == ("Einstellungen", "Quit")


def test_the_systems_language_is_followed_where_no_variable_names_it(home, monkeypatch):
    install(home, "de", {"Options": "Einstellungen"})
    monkeypatch.delenv("LANG", raising=False)
    german = [{"language": "de", "country": "AT"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: german)
    use_language("auto")
    try:
        assert _("Options") == "Einstellungen"
    finally:
        use_language("en")


def test_a_damaged_catalogue_is_named_and_the_game_goes_on_in_english(game, home):
    install(home, "de", {}).write_bytes(b"torn")
    with game(language="de") as player:
        assert "de" in player.app.toasts.waiting[0].text
        assert _("Options") == "Options"


def test_a_translation_with_a_misspelt_field_is_passed_over(home):
    install(home, "fr", {"Attempt {number}": "Essai {numéro}", "Now on {level}": "À {level}"})
    use_language("fr")
    try:
        assert (_("Attempt {number}"), _("Now on {level}")) == ("Attempt {number}", "À {level}")
    finally:
        use_language("en")


@pytest.mark.parametrize(
    ("seconds", "written"), [(9.07, "9.07"), (59.999, "1:00.00"), (62.5, "1:02.50")]
)
def test_times_are_written_in_hundredths(seconds, written):
    assert (clock(seconds), lead(-seconds)) == (written, "−" + written)
