import pytest

from game.errors import AskewError
from game.store.replay_file import save_replay
from game.store.replay_shelf import add_replay, keep_replay, list_replays, replays_folder
from tests.store.attempts import attempt


def test_the_list_has_friends_files_then_best_runs_and_says_what_is_wrong_with_one(career):
    assert list_replays() == []
    career.record(attempt(seconds=12))
    career.close()
    save_replay(replays_folder() / "from Zoë" / "Quick.REPLAY", attempt(seconds=7).replay)
    (replays_folder() / "broken.replay").write_bytes(b"hello")
    (replays_folder() / "._broken.replay").write_bytes(b"left by a Mac")
    *others, best = list_replays()
    assert (best.name, best.own_best, best.replay.seconds) == ("simple-a", True, 12)
    broken, friend = sorted(others, key=lambda each: each.name.lower())
    assert (friend.own_best, friend.replay.seconds, friend.problem) == (False, 7, None)
    assert (broken.replay, broken.problem) == (None, "this is not an Askew replay")


def test_a_dropped_file_is_shelved_once_and_never_over_another(tmp_path):
    file = tmp_path / "run.replay"
    save_replay(file, attempt(seconds=7).replay)
    assert add_replay(file) == add_replay(file)
    save_replay(file, attempt(seconds=8).replay)
    add_replay(file)
    assert sorted(each.replay.seconds for each in list_replays()) == [7, 8]
    file.write_bytes(b"hello")
    with pytest.raises(AskewError, match="not an Askew replay"):
        add_replay(file)


@pytest.mark.parametrize("level_id", ["../../out", "user/what?*:", "user/" + "雪" * 200])
def test_any_level_id_makes_a_file_name_within_the_folder(career, level_id):
    run = attempt(level_id)
    assert keep_replay(run.replay).parent == replays_folder()
    career.record(run)
    career.close()
    assert [each.replay.level_id for each in list_replays()] == [level_id] * 2
