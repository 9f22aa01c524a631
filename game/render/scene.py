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
from game.render.easel import Easel
from game.render.feedback import Feedback
from game.render.gpu import Programs
from game.render.lens import Exposure
from game.render.quality import Tier
from game.render.stage import Stage
from game.render.surroundings import Surroundings

LEAST_BALL = 1.2e-4  # its radius, for each metre away and each degree of the field of view
BENEATH_PLANES = 5  # as in beneath.vert


class Scene(NamedTuple):
    programs: Programs
    stage: Stage
    surroundings: Surroundings
    ball: Ball
    feedback: Feedback
    tier: Tier

    @property
    def shadowed(self) -> bool:
        """Shadows hardly show among neon, so the low tier spends nothing on them there."""
        return self.tier.lavish or not self.surroundings.theme.neon

    def draw(
        self, easel: Easel, exposure: Exposure, moment: Moment, view: View, ghosts: Sequence[Ghost]
    ) -> None:
        """Solid things from near to far, so that little is shaded twice, and then the rest."""
        stage, program, lens = self.stage, self.programs.get, exposure.lens
        direct = lens.upright > 0
        easel.clear()
        easel.hand_over()
        stage.cull_faces(lens, exposure.size)
        easel.expose(exposure)
        stage.poses.use()
        stage.faces.draw_shown(*self._course_programs(exposure))
        if exposure.cutaway:
            self._draw_insides(easel, None)
        easel.hand_over()

        outdoors = lens.turned(view.lean, moment.ball).within(
            stage.scenery_space, stage.scenery_unit
        )
        self.surroundings.draw(easel, exposure._replace(lens=outdoors), self.tier)

        stage.cull_the_rest(lens, moment.ball)
        easel.expose(exposure)
        stage.poses.use()
        if direct:
            easel.blended(culled=True)
            stage.borders.draw_shown(self._border_program(exposure))
            with easel.clipped(BENEATH_PLANES):
                stage.beneath.draw_shown(program("beneath", "beneath"))
        easel.blended()
        stage.ink.draw_shown(self._ink_program(exposure))
        if view.shows_ball and dist(lens.eye, moment.ball) > BALL_RADIUS * 1.2:
            self._draw_ball(easel, exposure, moment, view.follows_ball and not exposure.cutaway)
        for ghost in ghosts:
            self.ball.draw_at(program("ball", "ball"), *ghost)
        stage.halos.draw(program("sprite", "sprite"))
        if direct:
            self.feedback.draw(self.programs, exposure.clock)
        easel.finish()

    def rehearse(self, easel: Easel, exposure: Exposure) -> None:
        """Uses the programs that play may need at any moment, as drivers compile on first use."""
        easel.clear()
        easel.expose(exposure)
        self.stage.poses.use()
        either = [exposure._replace(cutaway=cutaway) for cutaway in (0, 1)]
        for program in {p for each in either for p in self._course_programs(each) if p}:
            self.stage.whole.draw(program, 3)
        self._draw_insides(easel, 3)
        for each in either:
            easel.blended(culled=True)
            self.stage.borders.draw(self._border_program(each), 3)
            easel.blended()
            self.stage.ink.draw(self._ink_program(each), 3)
        self.feedback.rehearse(self.programs)
        if self._fakes_reflection:
            self._reflect_ball(easel, ZERO, UNTURNED)

    @property
    def _fakes_reflection(self) -> bool:
        return self.surroundings.theme.reflects and not self.tier.reflection_scale

    def _draw_insides(self, easel: Easel, count: int | None) -> None:
        easel.ctx.cull_face = "front"
        self.stage.whole.draw(self.programs.get("solid", "insides", "ROUNDED", "CUTAWAY"), count)
        easel.ctx.cull_face = "back"

    def _reflect_ball(self, easel: Easel, image: Vec3, turn: Quat) -> None:
        easel.ctx.depth_func = ">"
        self.ball.draw_at(self.programs.get("ball", "ball", "IN_FLOOR"), image, turn)
        easel.ctx.depth_func = "<"

    def _border_program(self, exposure: Exposure) -> moderngl.Program:
        cut = ["CUTAWAY"] * (exposure.cutaway > 0)
        return self.programs.get("border", "border", *["SHADOWS"] * self.tier.lavish, *cut)

    def _ink_program(self, exposure: Exposure) -> moderngl.Program:
        cut = ["CUTAWAY"] * (exposure.cutaway > 0 or exposure.lens.upright < 0)
        return self.programs.get("ink", "ink", *["NEON"] * (self.surroundings.theme.neon > 0), *cut)

    def _course_programs(self, exposure: Exposure) -> list[moderngl.Program | None]:
        look = Look(
            self.shadowed,
            self.tier.lavish,
            self.tier.fine_shadows and not self.surroundings.theme.neon,
            self.surroundings.theme.reflects,
            exposure.mirror_strength > 0,
            exposure.cutaway > 0,
            exposure.lens.upright < 0,
        )
        wanted = (defines(kind, look) for kind in self.stage.faces.kinds)
        return [self.programs.get("solid", "solid", *each) if each else None for each in wanted]

    def _draw_ball(self, easel: Easel, exposure: Exposure, moment: Moment, in_sight: bool) -> None:
        lens, (x, y, z), floor = exposure.lens, moment.ball, exposure.mirror_height
        if self._fakes_reflection and in_sight and z > floor:
            self._reflect_ball(easel, (x, y, 2 * floor - z), moment.ball_turn)
        # From far off it is drawn larger than life, so that it can still be found.
        radius = max(BALL_RADIUS, dist(lens.eye, moment.ball) * lens.field_of_view * LEAST_BALL)
        easel.blended(writes_depth=True)
        at = (x, y, z + radius - BALL_RADIUS)
        self.ball.draw_at(self.programs.get("ball", "ball"), at, moment.ball_turn, radius=radius)
        easel.blended()
