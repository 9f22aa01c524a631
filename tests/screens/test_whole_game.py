import json

import pygame

from game.level.catalogue import proof_path
from game.level.load import load_level
from game.screens.credits import CreditsPage
from game.screens.dialog import Dialog
from game.screens.ending import EndingPage
from game.screens.gauntlet_run import GauntletRun
from game.screens.results import ResultsPage
from game.screens.title import Title
from game.store.replay_file import load_replay
from game.store.rounds import pack_round
from tests.screens.player import post, runway


def clear(player, ref, target=None):
    run, visit = player.screen, player.screen.visit
    assert run.ref.id == ref.id
    player.follow(proof_path(ref.path, target))
    player.look()
    player.until(lambda: player.screen is not run or run.visit is not visit)


def test_from_first_launch_through_a_course_its_artifacts_and_its_extras(game, campaign):
    one, two = campaign.levels
    (bonus,) = campaign.extras
    with game() as player:
        player.choose("Play")
        clear(player, one, "artifact")
        post(pygame.QUIT)
        player.frames()
        assert not player.app.running

    with game() as player:
        player.choose("Continue")
        clear(player, two, "artifact")
        assert "Extra levels open" in [toast.heading for toast in player.app.toasts.waiting]
        clear(player, bonus)
        for page in (ResultsPage, EndingPage, CreditsPage):
            assert isinstance(player.screen, page)
            player.look()
            player.key("escape")
        assert isinstance(player.screen, Title)

    with game() as player:
        progress = player.app.career.progress
        seconds = load_replay(proof_path(one.path, "artifact")).seconds
        assert progress.level(one.id).best == seconds
        assert progress.level(one.id).artifact and progress.level(two.id).artifact
        assert progress.course("simple").best_seconds == 2 * seconds
        assert progress.course("simple").extras_finished
        assert "simple-extras" in progress.achievements
        player.choose("Practice")
        assert all(tile.action for tile in player.screen.menu.widgets)
        player.key("escape")
        player.choose("Courses", "Simple", "Play the Extra levels")
        assert player.screen.ref.id == bonus.id


def test_without_every_artifact_the_course_ends_and_its_extras_stay_locked(player, campaign):
    player.choose("Courses", "Simple")
    clear(player, campaign.levels[0], "artifact")
    clear(player, campaign.levels[1])
    assert isinstance(player.screen, ResultsPage)
    player.key("return", "escape")
    player.choose("Practice")
    assert [bool(tile.action) for tile in player.screen.menu.widgets] == [True, True, False]


def test_a_dropped_round_is_played_at_once_and_leaves_a_file_to_send(game, campaign, tmp_path):
    ref, file = campaign.levels[1], tmp_path / "Spring.ASKEW"
    file.write_bytes(pack_round("Spring 1", [(ref.id, load_level(ref.path))]))
    with game() as player:
        player.choose("Play")
        post(pygame.DROPFILE, file=str(file))
        player.frames()
        assert player.screen.visit.circumstances.round == "Spring 1"
        assert player.screen.hud.tag == "Spring 1 · 1/1"
        assert [type(screen) for screen in player.app.screens] == [Title, GauntletRun]
        player.start_rolling()
        player.key("escape")
        player.choose("Rate level")
        player.key("right", "right", "return")
        post(pygame.TEXTINPUT, text="Too narrow")
        player.frames()
        player.choose("x")
        player.key("escape", "escape")
        clear(player, ref)
        assert "Quit the game" in player.screen.help()
    (sent,) = player.app.files_to_send
    records = [json.loads(line) for line in sent.read_text(encoding="utf-8").splitlines()]
    notes = [(each["rating"], each["text"]) for each in records if "rating" in each]
    assert notes == [(3, "Too narrowx")]


def test_a_tester_who_has_turned_recording_off_is_told(game, campaign, tmp_path):
    ref, file = campaign.levels[1], tmp_path / "spring.askew"
    file.write_bytes(pack_round("Spring", [(ref.id, load_level(ref.path))]))
    with game(telemetry=False) as player:
        post(pygame.DROPFILE, file=str(file))
        player.frames()
        assert player.app.toasts.waiting[-1].heading == "Recording is off"


def test_a_dropped_replay_can_be_raced_and_stays_on_the_shelf(player, campaign):
    proof = proof_path(campaign.levels[1].path)
    post(pygame.DROPFILE, file=str(proof))
    player.frames()
    player.choose("Race it")
    assert player.screen.ghost.seconds == load_replay(proof).seconds
    player.key("escape")
    player.choose("Leave", "Replays")
    assert len(player.screen.menu.widgets) == 1


def test_a_dropped_file_that_is_no_use_is_named_and_play_goes_on(player, tmp_path):
    player.choose("Play")
    run = player.screen
    for name in ("notes.txt", "torn.askew", "torn.replay", "torn.json"):
        (tmp_path / name).write_bytes(b"{ not what it seems")
        post(pygame.DROPFILE, file=str(tmp_path / name))
        player.frames()
        assert name in player.app.toasts.waiting[-1].text
        assert player.screen is run


def test_practice_offers_the_users_levels_and_says_why_one_is_broken(player, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "mine.json").write_text(json.dumps(runway("Mine")), encoding="utf-8")
    (home / "levels" / "torn.json").write_text('{"format": 1}', encoding="utf-8")
    player.choose("Practice")
    if reading := player.screen.reading:
        reading.result()
    player.key("e", "right", "return")
    assert isinstance(player.screen, Dialog)
    assert player.screen.text.startswith("torn.json")
    player.key("escape", "left", "return")
    assert player.screen.visit.level.name == "Mine"
