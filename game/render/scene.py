"""The order in which one picture is drawn."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

import moderngl

from game.camera.view import Moment, View
from game.level.built import BALL_RADIUS
from game.level.space import UNTURNED, ZERO, Quat, Vec3
from game.render.ball import Ball, Ghost
from game.render.brushes import Look, defines
from game.render.culling import Stroke, strokes
from game.render.easel import Easel
from game.render.feedback import Feedback
from game.render.gpu import Programs
from game.render.lens import Exposure
from game.render.quality import Tier
from game.render.stage import Stage
from game.render.surroundings import Surroundings

LEAST_BALL = 1.2e-4  # its radius, for each metre away and each degree of the field of view
BENEATH_PLANES = 5  # as in beneath.vert


class Kit(NamedTuple):
    """The programs for the course that one kind of exposure calls for."""

    faces: list[Stroke]
    borders: moderngl.Program
    ink: moderngl.Program


class Scene:
    """One level, in its surroundings, at one tier."""

    def __init__(
        self,
        programs: Programs,
        stage: Stage,
        surroundings: Surroundings,
        ball: Ball,
        feedback: Feedback,
        tier: Tier,
    ) -> None:
        self.programs, self.stage, self.surroundings = programs, stage, surroundings
        self.ball, self.feedback, self.tier = ball, feedback, tier
        theme = surroundings.theme
        # Shadows hardly show among neon, so the low tier spends nothing on them there.
        self.shadowed = tier.lavish or not theme.neon
        self._fakes_reflection = theme.reflects and not tier.reflection_scale
        self._kits: dict[tuple[bool, bool, bool], Kit] = {}

    def draw(
        self, easel: Easel, exposure: Exposure, moment: Moment, view: View, ghosts: Sequence[Ghost]
    ) -> None:
        """Solid things from near to far, so that little is shaded twice, and then the rest."""
        stage, program, lens = self.stage, self.programs.get, exposure.lens
        kit, direct = self._kit_for(exposure), lens.upright > 0
        level_lens = lens.turned(view.lean, moment.ball)
        outdoors = self.surroundings.exposure(
            exposure, level_lens.within(stage.scenery_space, stage.scenery_unit)
        )
        easel.clear()
        self.surroundings.draw_first(easel, outdoors, self.tier)
        easel.hand_over()

        stage.cull_faces(lens, exposure.size)
        easel.opaque()
        easel.expose(exposure)
        stage.poses.use()
        stage.faces.draw_shown(easel, kit.faces)
        if exposure.cutaway:
            self._draw_insides(easel, stage.whole.count)
        easel.hand_over()

        self.surroundings.draw(easel, outdoors, self.tier)

        stage.cull_the_rest(lens, moment.ball)
        easel.expose(exposure)
        stage.poses.use()
        if direct:
            easel.blended(culled=True)
            stage.borders.draw_all_shown(easel, kit.borders)
            easel.clip(BENEATH_PLANES, True)
            stage.beneath.draw_all_shown(easel, program("beneath", "beneath"))
            easel.clip(BENEATH_PLANES, False)
        easel.blended()
        stage.ink.draw_all_shown(easel, kit.ink)
        if view.shows_ball and dist(lens.eye, moment.ball) > BALL_RADIUS * 1.2:
            self._draw_ball(easel, exposure, moment, view.follows_ball and not exposure.cutaway)
        for ghost in ghosts:
            self.ball.draw_at(program("ball", "ball"), *ghost)
        stage.halos.draw(program("sprite", "sprite"))
        if direct:
            self.feedback.draw(self.programs, exposure.clock)
        easel.finish()

    def prepare(self, easel: Easel, exposure: Exposure, rehearse: bool) -> None:
        """Frees the brushes that only earlier levels used, as each takes a megabyte."""
        cutaways = (0, 1) if rehearse else (exposure.cutaway,)
        kits = [self._kit_for(exposure._replace(cutaway=cutaway)) for cutaway in cutaways]
        in_use = {stroke.program for kit in self._kits.values() for stroke in kit.faces}
        self.programs.forget(("solid",), but={*in_use, self._insides_program()})
        if rehearse:
            self._rehearse(easel, exposure, kits)

    def _rehearse(self, easel: Easel, exposure: Exposure, kits: list[Kit]) -> None:
        """Uses the programs that play may need at any moment, as drivers compile on first use."""
        easel.clear()
        easel.opaque()
        easel.expose(exposure)
        self.stage.poses.use()
        for program in {stroke.program for kit in kits for stroke in kit.faces}:
            self.stage.whole.draw(program, 3)
        self._draw_insides(easel, 3)
        for kit in kits:
            easel.blended(culled=True)
            self.stage.borders.draw(kit.borders, 3)
            easel.blended()
            self.stage.ink.draw(kit.ink, 3)
        self.feedback.rehearse(self.programs)
        if self._fakes_reflection:
            self._reflect_ball(easel, ZERO, UNTURNED)

    def _kit_for(self, exposure: Exposure) -> Kit:
        case = (exposure.mirror_strength > 0, exposure.cutaway > 0, exposure.lens.upright < 0)
        if (kit := self._kits.get(case)) is None:
            kit = self._kits[case] = self._kit(*case)
        return kit

    def _kit(self, reflects: bool, cutaway: bool, mirrored: bool) -> Kit:
        program, tier, theme = self.programs.get, self.tier, self.surroundings.theme
        fine = tier.fine_shadows and not theme.neon
        look = Look(self.shadowed, tier.lavish, fine, theme.reflects, reflects, cutaway, mirrored)
        brushes = (defines(kind, look) for kind in self.stage.faces.kinds)
        ink = [*["NEON"] * (theme.neon > 0), *["CUTAWAY"] * (cutaway | mirrored)]
        return Kit(
            strokes([program("solid", "solid", *each) if each else None for each in brushes]),
            program("border", "border", *["SHADOWS"] * tier.lavish, *["CUTAWAY"] * cutaway),
            program("ink", "ink", f"FOG vec3{theme.fog.colour}", *ink),  # cheaper than a uniform
        )

    def _insides_program(self) -> moderngl.Program:
        return self.programs.get("solid", "insides", "ROUNDED", "CUTAWAY")

    def _draw_insides(self, easel: Easel, count: int) -> None:
        easel.ctx.cull_face = "front"
        easel.paint(self.stage.whole, self._insides_program(), count)
        easel.ctx.cull_face = "back"

    def _reflect_ball(self, easel: Easel, image: Vec3, turn: Quat) -> None:
        easel.ctx.depth_func = ">"
        self.ball.draw_at(self.programs.get("ball", "ball", "IN_FLOOR"), image, turn)
        easel.ctx.depth_func = "<"

    def _draw_ball(self, easel: Easel, exposure: Exposure, moment: Moment, in_sight: bool) -> None:
        lens, (x, y, z), floor = exposure.lens, moment.ball, exposure.mirror_height
        if self._fakes_reflection and exposure.floor_mirrors and in_sight and z > floor:
            self._reflect_ball(easel, (x, y, 2 * floor - z), moment.ball_turn)
        # From far off it is drawn larger than life, so that it can still be found.
        radius = max(BALL_RADIUS, dist(lens.eye, moment.ball) * lens.field_of_view * LEAST_BALL)
        easel.blended(writes_depth=True)
        at = (x, y, z + radius - BALL_RADIUS)
        self.ball.draw_at(self.programs.get("ball", "ball"), at, moment.ball_turn, radius=radius)
        easel.blended()
