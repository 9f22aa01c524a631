"""Draws a level, its ball and its surroundings."""

from collections.abc import Iterable, Sequence
from math import dist, exp

import moderngl

from game.camera.view import Moment, View
from game.level.built import BALL_RADIUS, Level
from game.level.space import Vec3, along, length, opposite
from game.render.ball import Ball, Ghost
from game.render.darkroom import Darkroom, scaled
from game.render.feedback import Feedback
from game.render.gpu import Block, Holder, Programs, Size, Unit, blended, finished, opaque
from game.render.lens import CAMERA_BLOCK, COURSE_DEPTHS, Exposure, Lens
from game.render.quality import TIERS, Graphics
from game.render.shadows import ShadowMap
from game.render.stage import Stage
from game.render.surroundings import Surroundings
from game.render.theme import Theme, load_theme
from game.render.theme_block import THEME_BLOCK, light_direction, theme_block
from game.sim.state import Event

__all__ = ["Ghost", "Renderer"]

CUTAWAY_RADIUS = 1.15  # metres, at the ball
CUTAWAY_EASE_S = 0.06
FRINGE_SPEED = 25.0  # m/s at which fringing is at its strongest
CLOSE_VIEW = 14.0  # metres from the ball within which shadows are sharpest round it
SHADOW_LEAD = 14.0  # metres ahead of the eye
LEAST_BALL = 1.2e-4  # its radius, for each metre away and each degree of the field of view
NOTHING_PICKED = -2


class Renderer:
    theme: Theme
    _stage: Stage

    def __init__(self, ctx: moderngl.Context, graphics: Graphics = Graphics()) -> None:  # noqa: B008
        self.ctx = ctx
        self.graphics = graphics
        self.picked: int | None = None  # a part to highlight, by its index in Level.parts
        self._lasting, self._per_level, self._per_tier, self._per_size = (
            Holder(ctx) for _ in range(4)
        )
        self._programs = self._lasting.hold(Programs(ctx))
        self._camera = self._lasting.hold(ctx.buffer(reserve=CAMERA_BLOCK.size, dynamic=True))
        self._theme_block = self._lasting.hold(ctx.buffer(reserve=THEME_BLOCK.size))
        self._ball = self._lasting.hold(Ball(ctx))
        self._feedback = self._lasting.hold(Feedback(ctx))
        self._shadows = self._per_tier.hold(
            ShadowMap(self._programs, TIERS[graphics.quality].shadow_texels)
        )
        self._darkroom: Darkroom | None = None
        self._surroundings: dict[str, Surroundings] = {}
        self._events: list[Event] = []
        self._loaded = False
        self._clock = self._cutaway = self._floor_height = 0.0

    def configure(self, graphics: Graphics) -> None:
        changed, self.graphics = graphics.quality != self.graphics.quality, graphics
        if changed:
            self._per_tier.release()
            self._per_size.release()
            self._darkroom = None
            texels = TIERS[graphics.quality].shadow_texels
            self._shadows = self._per_tier.hold(ShadowMap(self._programs, texels))
            if self._loaded:
                self._prepare()

    def load(self, level: Level, theme: str | None = None) -> None:
        """If the theme cannot be read, the level that was loaded before stays."""
        chosen = load_theme(theme or level.theme)
        stage = Stage(self.ctx, level, chosen)
        self._per_level.release()
        self.theme, self._stage, self._loaded = chosen, self._per_level.hold(stage), True
        self._theme_block.write(theme_block(chosen, level.start.heading))
        self._theme_block.bind_to_uniform_block(Block.Theme)
        cached = self._surroundings.get(chosen.name)
        if cached is None or cached.theme is not chosen:
            if cached:
                cached.release()
            self._surroundings[chosen.name] = Surroundings(self._programs, chosen)
        self._feedback.clear()
        self._feedback.rehearse(self._clock)
        self._events.clear()
        self._floor_height = level.start.at[2]
        self._prepare()

    def react(self, events: Iterable[Event]) -> None:
        self._events += events

    def draw(
        self,
        target: moderngl.Framebuffer,
        moment: Moment,
        view: View,
        seconds: float,
        ghosts: Sequence[Ghost] = (),
    ) -> None:
        """Fills the target's viewport. `seconds` have passed since the last frame."""
        self.advance(moment, view, seconds)
        stage, graphics, tier = self._stage, self.graphics, TIERS[self.graphics.quality]
        size = scaled((target.viewport[2], target.viewport[3]), graphics.render_scale)
        darkroom = self._darkroom_for(size) if tier.bloom or graphics.render_scale != 1 else None
        fringe = graphics.fringing * (0.15 + 0.85 * min(length(moment.velocity) / FRINGE_SPEED, 1))

        # The course is drawn in its own frame: it is the eye that leans, the other way.
        lens = Lens.of(view).turned(opposite(view.lean), moment.ball)
        exposure = Exposure(
            lens,
            size,
            self._clock,
            stage.near_plane(lens.eye, moment.ball),
            COURSE_DEPTHS,
            stage.haze(lens.eye, moment.ball),
            moment.ball,
            self._cutaway,
            fringe * (1.0 if tier.bloom else 2.6),
            self._floor_height,
        )
        self._theme_block.bind_to_uniform_block(Block.Theme)
        if self._shadowed:
            self._cast_shadows(lens, moment.ball)
        if darkroom and tier.reflection_scale and self.theme.reflects:
            mirrored = lens.mirrored(self._floor_height)
            in_mirror = exposure._replace(
                lens=mirrored, size=darkroom.mirror.size, fringe=0, cutaway=0
            )
            self._draw_scene(darkroom.mirror, in_mirror, moment, view, ())
            darkroom.reflection.use(Unit.reflection)
            exposure = exposure._replace(mirror_strength=1.0)
        self._draw_scene(darkroom.target if darkroom else target, exposure, moment, view, ghosts)
        if darkroom:
            darkroom.develop(target, fringe * 0.022)

    def release(self) -> None:
        for surroundings in self._surroundings.values():
            surroundings.release()
        self._surroundings.clear()
        for holder in (self._per_size, self._per_tier, self._per_level, self._lasting):
            holder.release()

    @property
    def _shadowed(self) -> bool:
        """Shadows hardly show among neon, so the low tier spends nothing on them there."""
        return self.graphics.quality != "low" or not self.theme.neon

    def _prepare(self) -> None:
        level = self._stage.level
        self._shadows.aim(light_direction(self.theme, level.start.heading), level.bounds)

    def advance(self, moment: Moment, view: View, seconds: float) -> None:
        """Lets time pass unseen. Drawing does this itself."""
        self._clock += abs(seconds)
        stage, clock = self._stage, self._clock
        for event in self._events:
            if event.element is not None:
                stage.cast.cue(event.element, clock)
        stage.cast.pose(stage.poses, moment, clock)
        self._feedback.follow(moment, stage, self.theme, clock)
        self._feedback.burst(self._events, moment, self.theme, clock, self.graphics.flashes)
        self._events.clear()

        if moment.floor and moment.floor.normal[2] > 0.999:
            self._floor_height = moment.ball[2] - BALL_RADIUS
        wanted = CUTAWAY_RADIUS * (view.follows_ball and view.ball_hidden)
        kept = exp(-abs(seconds) / CUTAWAY_EASE_S) if seconds else 0.0
        self._cutaway = round(wanted + (self._cutaway - wanted) * kept - 0.004, 2)
        self._cutaway = max(self._cutaway, 0.0)
        self._programs.share(
            picked=NOTHING_PICKED if self.picked is None else self.picked,
            twinkle=float(self.graphics.flashes),
        )

    def _darkroom_for(self, size: Size) -> Darkroom:
        if self._darkroom is None or self._darkroom.target.size != size:
            self._per_size.release()
            tier = TIERS[self.graphics.quality]
            self._darkroom = self._per_size.hold(Darkroom(self._programs, size, tier))
        return self._darkroom

    def _expose(self, exposure: Exposure) -> None:
        self._camera.orphan()
        self._camera.write(exposure.packed())
        self._camera.bind_to_uniform_block(Block.Camera)
        self.ctx.front_face = "ccw" if exposure.lens.upright > 0 else "cw"

    def _cast_shadows(self, lens: Lens, ball: Vec3) -> None:
        stage, caster = self._stage, self._programs.get("caster", "caster")
        close = dist(lens.eye, ball) < CLOSE_VIEW
        focus = along(lens.eye, lens.forward, SHADOW_LEAD) if close else None
        stage.poses.use()
        if TIERS[self.graphics.quality].lavish:
            self._shadows.refresh(
                focus, self._clock + stage.cast.time, lambda: stage.faces.draw(caster)
            )
        else:
            self._shadows.refresh(
                focus, stage.cast.revision, lambda: stage.faces.draw(caster, stage.fixed_count)
            )

    def _draw_scene(
        self,
        target: moderngl.Framebuffer,
        exposure: Exposure,
        moment: Moment,
        view: View,
        ghosts: Sequence[Ghost],
    ) -> None:
        """Solid things from near to far, so that little is shaded twice, then the rest."""
        stage, program, lens = self._stage, self._programs.get, exposure.lens
        style = ["CUTAWAY"] if lens.upright > 0 else ["MIRRORED"]
        shadows = ["SHADOWS"] if self._shadowed else []
        if self.theme.reflects or lens.upright < 0:
            style.append("GLOSSY")
        if exposure.mirror_strength:
            style.append("REFLECTS")
        opaque(target)
        target.clear()
        self._expose(exposure)
        stage.poses.use()
        stage.faces.draw(program("solid", "solid", *style, *shadows))

        outdoors = lens.turned(view.lean, moment.ball).within(
            stage.scenery_space, stage.scenery_unit
        )
        surroundings = self._surroundings[self.theme.name]
        surroundings.draw(
            target,
            self._expose,
            outdoors,
            exposure.size,
            self._clock,
            TIERS[self.graphics.quality].lavish,
        )

        self._expose(exposure)
        stage.poses.use()
        if lens.upright > 0:
            blended(target, premultiplied=False)
            self.ctx.enable(moderngl.CULL_FACE)
            stage.borders.draw(program("solid", "solid", "CUTAWAY", "BORDER", *shadows))
        blended(target, premultiplied=True)
        stage.ink.draw(program("ink", "ink"))
        if view.shows_ball and dist(lens.eye, moment.ball) > BALL_RADIUS * 1.2:
            self._draw_ball(target, exposure, moment)
        for ghost in ghosts:
            self._ball.draw_at(program("ball", "ball"), *ghost)
        stage.halos.draw(program("sprite", "sprite"))
        if lens.upright > 0:
            self._feedback.draw(self._programs, self._clock)
        finished(target)

    def _draw_ball(self, target: moderngl.Framebuffer, exposure: Exposure, moment: Moment) -> None:
        lens, (x, y, z), height = exposure.lens, moment.ball, exposure.mirror_height
        if self.theme.reflects and not exposure.mirror_strength and lens.upright > 0 and z > height:
            self.ctx.depth_func = ">"
            in_floor = self._programs.get("ball", "ball", "IN_FLOOR")
            self._ball.draw_at(in_floor, (x, y, 2 * height - z), moment.ball_turn)
            self.ctx.depth_func = "<"
        # From far off it is drawn larger than life, so that it can still be found.
        radius = max(BALL_RADIUS, dist(lens.eye, moment.ball) * lens.field_of_view * LEAST_BALL)
        blended(target, premultiplied=True, writes_depth=True)
        at = (x, y, z + radius - BALL_RADIUS)
        self._ball.draw_at(self._programs.get("ball", "ball"), at, moment.ball_turn, radius=radius)
        blended(target, premultiplied=True)
