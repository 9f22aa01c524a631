"""Achievements. Each is earned when a lifetime tally reaches a number.

To add one, add a line. If it needs a new tally, count that in `feats.py`.
"""

from typing import NamedTuple

from game.store.progress import Progress
from game.translatable import N_


class Achievement(NamedTuple):
    id: str  # in saves, so never changed
    name: str
    description: str
    tally: str
    need: int = 1

    def standing(self, progress: Progress) -> tuple[int, int]:
        """How far along the player is, out of what."""
        if self.id in progress.achievements:
            return self.need, self.need
        return min(int(progress.tally(self.tally)), self.need), self.need


# fmt: off
ACHIEVEMENTS = (
    # The way through
    Achievement("first-goal", N_("On a Roll"),
                N_("Reach a goal."), "clears"),
    Achievement("simple", N_("Simple Enough"),
                N_("Finish Simple without skipping a level."), "finished:simple"),
    Achievement("difficult", N_("With Difficulty"),
                N_("Finish Difficult without skipping a level."), "finished:difficult"),
    Achievement("impossible", N_("Merely Improbable"),
                N_("Finish Impossible without skipping a level."), "finished:impossible"),
    Achievement("warp", N_("Side Door"),
                N_("Find a special goal and roll through it."), "warps"),

    # Artifacts and Extras
    Achievement("artifact", N_("Finders Keepers"),
                N_("Bring an artifact to the goal."), "artifacts"),
    Achievement("simple-artifacts", N_("Magpie"),
                N_("Hold every artifact of Simple."), "all_artifacts:simple"),
    Achievement("difficult-artifacts", N_("Collector"),
                N_("Hold every artifact of Difficult."), "all_artifacts:difficult"),
    Achievement("impossible-artifacts", N_("Curator"),
                N_("Hold every artifact of Impossible."), "all_artifacts:impossible"),
    Achievement("simple-extras", N_("Encore"),
                N_("Clear every Extra level of Simple."), "all_extras:simple"),
    Achievement("difficult-extras", N_("Overtime"),
                N_("Clear every Extra level of Difficult."), "all_extras:difficult"),
    Achievement("impossible-extras", N_("Nothing Left to Tilt"),
                N_("Clear every Extra level of Impossible."), "all_extras:impossible"),

    # Staying on
    Achievement("streak-5", N_("Sure-footed"),
                N_("Clear 5 gauntlet levels in a row, each at the first try."), "streak", 5),
    Achievement("streak-10", N_("Spirit Level"),
                N_("Clear 10 gauntlet levels in a row, each at the first try."), "streak", 10),
    Achievement("flawless-simple", N_("Not a Scratch"),
                N_("Finish Simple with no fall and no retry."), "flawless:simple"),

    # Speed
    Achievement("gold", N_("Under Par"),
                N_("Win a gold medal."), "gold_medals"),
    Achievement("gold-15", N_("Gold Rush"),
                N_("Win 15 gold medals."), "gold_medals", 15),
    Achievement("medals-40", N_("Mantelpiece"),
                N_("Win a medal on 40 levels."), "medals", 40),
    Achievement("records-10", N_("Your Own Worst Rival"),
                N_("Beat a best time of yours 10 times."), "records_beaten", 10),
    Achievement("top-speed", N_("Blur"),
                N_("Roll at 110 km/h."), "top_speed_kmh", 110),
    Achievement("goal-speed", N_("No Brakes"),
                N_("Cross a goal at 70 km/h."), "goal_speed_kmh", 70),
    Achievement("smash-and-grab", N_("Smash and Grab"),
                N_("Take an artifact and make a medal time in one run."), "artifacts_with_a_medal"),

    # Style
    Achievement("crawl", N_("Parallel Parking"),
                N_("Creep through a goal at under 5 km/h."), "crawling_goals"),
    Achievement("hands-off", N_("Look, No Hands"),
                N_("Coast the last 2 seconds to a goal with no tilt."), "hands_off_goals"),
    Achievement("flying-goal", N_("Air Mail"),
                N_("Fly through a goal in mid-air."), "flying_goals"),
    Achievement("flight", N_("Hang Time"),
                N_("Stay in the air for a second, and land."), "longest_flight"),
    Achievement("drop", N_("I Meant to Do That"),
                N_("Drop 6 m and still reach the goal."), "longest_drop", 6),
    Achievement("pinball", N_("Pinball"),
                N_("Hit bumpers 8 times in one attempt."), "bumps_in_one_attempt", 8),

    # Trials
    Achievement("trials", N_("Giant Killer"),
                N_("Finish Trials without skipping a level."), "finished:trials"),
    Achievement("trials-artifacts", N_("Out of the Fire"),
                N_("Hold every artifact of Trials."), "all_artifacts:trials"),
    Achievement("boss-hit", N_("Open Wide"),
                N_("Feed the giant a bomb."), "boss_hits"),
    Achievement("guards-5", N_("Changing of the Guard"),
                N_("Rout 5 guards."), "guards_routed", 5),
    Achievement("smashes-30", N_("Breakages"),
                N_("Shatter 30 crates, urns and boulders."), "smashes", 30),
    Achievement("tiles-25", N_("Scorched Earth"),
                N_("Crack 25 tiles in one run to a goal."), "tiles_sunk", 25),
    Achievement("wall-ride", N_("Off the Wall"),
                N_("Ride walls for 3 seconds in one attempt."), "wall_ride_seconds", 3),
    Achievement("dives-3", N_("High Diver"),
                N_("Dive through 3 rings in one run to a goal."), "dives_in_one_attempt", 3),

    # Near misses
    Achievement("last-moment", N_("Cutting It Fine"),
                N_("Reach a goal with under a second left."), "last_moment_goals"),
    Achievement("fall-near-goal", N_("So Close"),
                N_("Fall off within 3 m of a goal."), "falls_near_a_goal"),
    Achievement("timeout-near-goal", N_("Closing Time"),
                N_("Run out of time within 3 m of a goal."), "timeouts_near_a_goal"),
    Achievement("butterfingers", N_("Butterfingers"),
                N_("Take an artifact, then fall off."), "falls_with_an_artifact"),
    Achievement("barely-beaten", N_("By a Whisker"),
                N_("Beat your best time by under a tenth of a second."), "records_barely_beaten"),
    Achievement("barely-missed", N_("Haunted"),
                N_("Miss your best time by under a tenth of a second."), "records_barely_missed"),

    # Persistence
    Achievement("stubborn", N_("Just One More Go"),
                N_("Clear a new level after 20 failures."), "failures_before_a_first_clear", 20),
    Achievement("falls-100", N_("Frequent Flyer"),
                N_("Fall off 100 times."), "falls", 100),
    Achievement("marathon", N_("Marathon"),
                N_("Roll 42,195 m in all."), "metres", 42_195),
)
# fmt: on


def with_achievements(progress: Progress, date: str) -> Progress:
    due = {each.id: date for each in ACHIEVEMENTS if progress.tally(each.tally) >= each.need}
    return progress.but(achievements=due | progress.achievements)
