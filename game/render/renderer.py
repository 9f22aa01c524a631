"""Draws a level, its ball and its surroundings."""

import gc
from collections.abc import Iterable, Sequence
from math import dist
from typing import NamedTuple

import moderngl

from game.camera.view import Moment, View
from game.level.built import BALL_RADIUS, Level
from game.level.space import Vec3, along, length, opposite
from game.render.ball import Ball, Ghost
from game.render.darkroom import Darkroom, scaled
from game.render.easel import Easel
from game.render.feedback import Feedback
from game.render.gpu import Block, Holder, Programs, Size, Unit
from game.render.heap import trim_heap
from game.render.landscape import Landscape
from game.render.lens import COURSE_DEPTHS, Exposure, Lens
from game.render.plan import Plan
from game.render.quality import TIERS, USUAL, Graphics
from game.render.scene import Scene
from game.render.shadows import ShadowMap
from game.render.stage import Stage
from game.render.surroundings import Surroundings
from game.render.theme import Theme, load_theme
from game.render.theme_block import THEME_BLOCK, theme_block
from game.sim.state import Event

__all__ = ["Ghost", "Prepared", "Renderer"]

CUTAWAY_RADIUS = 1.15  # metres, at the ball
CUTAWAY_OPENS_S, CUTAWAY_CLOSES_S = 0.08, 0.3
FRINGE_SPEED = 25.0  # m/s at which fringing is at its strongest
LEAST_FRINGE = 0.1  # its share of that at rest
INK_FRINGE, LENS_FRINGE = 1.9, 0.02  # at their strongest: in fine lines, and of the picture
CLOSE_VIEW = 14.0  # metres from the ball within which shadows are sharpest round it
SHADOW_LEAD = 14.0  # metres ahead of the eye
LEVEL_FLOOR = 0.999  # the least z of the normal of a floor that mirrors
GLOSSY_SURFACES = ("normal", "ice")
NOTHING_PICKED = -2
THEMED_SHADERS = ("solid", "scenery", "ink", "backdrop", "cloud", "long_shadow")  # vertex shaders


class Prepared(NamedTuple):
    plan: Plan
    landscape: Landscape | None  # None if its theme was the one on show


class Renderer:
    theme: Theme  # of the loaded level

    def __init__(self, ctx: moderngl.Context, graphics: Graphics = USUAL) -> None:
        self.ctx = ctx
        self.graphics = graphics
        self.picked: int | None = None  # a part to highlight, by its index in Level.parts
        self.prepared: Prepared | None = None  # for the next load, if that is of its level
        self._lasting, self._per_level, self._per_size = Holder(ctx), Holder(ctx), Holder(ctx)
        self._per_theme = Holder(ctx)
        self._programs = self._lasting.hold(Programs(ctx))
        self._easel = self._lasting.hold(Easel(ctx))
        self._theme_block = self._lasting.hold(ctx.buffer(reserve=THEME_BLOCK.size))
        self._ball = self._lasting.hold(Ball(ctx))
        self._feedback = self._lasting.hold(Feedback(ctx))
        self._shadows = self._lasting.hold(ShadowMap(self._programs))
        self._darkroom: Darkroom | None = None
        self._surroundings: Surroundings | None = None
        self._loaded: Stage | None = None
        self._events: list[Event] = []
        self._scene: Scene | None = None
        self._clock = self._cutaway = self._floor_height = 0.0
        self._floor_mirrors = True  # the one that the ball touched last

    def configure(self, graphics: Graphics) -> None:
        if graphics != self.graphics:
            self.graphics = graphics
            self._per_size.release()
            self._darkroom = self._scene = None

    def prepare(self, level: Level) -> Prepared:
        """Does most of the work of loading a level, and changes nothing. Any thread may call it."""
        chosen = load_theme(level.theme)
        trim_heap()  # of what building the level took
        return Prepared(Plan(level, chosen), self._landscape(chosen))

    def load(self, level: Level, theme: str | None = None, draft: bool = False) -> None:
        """If the theme cannot be read, the level that was loaded before stays."""
        chosen = load_theme(theme or level.theme)
        (plan, landscape), self.prepared = self.prepared or (None, None), None
        if plan is None or plan.level is not level or plan.theme is not chosen:
            plan = landscape = None
        landscape = landscape or self._landscape(chosen)
        self.unload()  # two large levels would not fit in the memory that play may take
        if landscape:
            self._surround(landscape)
        del landscape
        if not draft:  # which is in a hurry, and would have to ask for the same memory again
            trim_heap()
        plan = plan or Plan(level, chosen, draft)
        self.theme, self._loaded = chosen, self._per_level.hold(Stage(self.ctx, plan))
        self._theme_block.write(theme_block(chosen, level.start.heading, self._stage.outlook))
        self._shadows.aim(plan.to_light, level.bounds)
        self._feedback.clear()
        self._events.clear()
        self._floor_height, self._floor_mirrors = level.start.at[2], True

    def refine(self, plan: Plan) -> None:
        """Takes it in place of its draft, if that is still loaded. Nothing is seen to change."""
        if self._loaded and self._loaded.level is plan.level and plan.theme is self.theme:
            plan.cast = self._loaded.cast
            self.unload()
            self._loaded = self._per_level.hold(Stage(self.ctx, plan))

    def unload(self) -> None:
        self._per_level.release()
        self._scene = self._loaded = None

    def react(self, events: Iterable[Event]) -> None:
        self._events += events

    def advance(self, moment: Moment, view: View, seconds: float) -> None:
        """Lets time pass unseen. Drawing does this itself."""
        seconds = abs(seconds)
        self._clock += seconds
        stage, clock = self._stage, self._clock
        for event in self._events:
            if event.element is not None:
                stage.cast.cue(event.element, clock)
        stage.cast.pose(moment, clock)
        stage.poses.upload(stage.cast.slots)
        self._feedback.follow(moment, stage, self.theme, clock)
        self._feedback.burst(self._events, moment, self.theme, clock, self.graphics.flashes)
        self._events.clear()

        if floor := moment.floor:
            level = floor.normal[2] > LEVEL_FLOOR
            self._floor_mirrors = level and floor.surface in GLOSSY_SURFACES
            self._floor_height = moment.ball[2] - BALL_RADIUS if level else self._floor_height
        if view.follows_ball and view.ball_hidden:
            self._cutaway = min(self._cutaway + seconds / CUTAWAY_OPENS_S, 1) if seconds else 1
        else:
            self._cutaway = max(self._cutaway - seconds / CUTAWAY_CLOSES_S, 0) if seconds else 0

    def draw(
        self,
        target: moderngl.Framebuffer,
        moment: Moment,
        view: View,
        seconds: float,
        ghosts: Sequence[Ghost] = (),
        covered: float = 0.0,
        rehearse: bool = False,
    ) -> None:
        """Fills the target's viewport. `seconds` have passed since the last frame.

        The view is centred in what is left when the share `covered` is hidden on the left.
        With `rehearse`, a level's first frame does all that could make a later one hitch.
        """
        self.advance(moment, view, seconds)
        graphics, tier, easel = self.graphics, TIERS[self.graphics.quality], self._easel
        first_frame = self._scene is None
        if first_frame and rehearse:
            gc.collect()  # by now nothing holds the last level but its own cycles
        scene = self._scene = self._scene or self._set_scene()
        size = scaled(target.viewport[2:], graphics.render_scale)
        darkroom = self._darkroom_for(size) if tier.bloom or graphics.render_scale != 1 else None
        speed = min(length(moment.velocity) / FRINGE_SPEED, 1)
        fringe = graphics.fringing * (LEAST_FRINGE + (1 - LEAST_FRINGE) * speed**2)
        # The course is drawn in its own frame: it is the eye that leans, the other way.
        lens = Lens.of(view, covered).turned(opposite(view.lean), moment.ball)
        exposure = self._exposure(moment, lens, size, 0 if tier.bloom else fringe * INK_FRINGE)

        self._theme_block.bind_to_uniform_block(Block.Theme)
        self._programs.share(
            picked=NOTHING_PICKED if self.picked is None else self.picked,
            twinkle=float(graphics.flashes),
        )
        if scene.shadowed:
            self._cast_shadows(exposure.lens, moment.ball)
        if darkroom and tier.reflection_scale and self.theme.reflects:
            easel.target, lens = darkroom.mirror, exposure.lens.mirrored(self._floor_height)
            in_mirror = exposure._replace(lens=lens, size=darkroom.mirror.size, cutaway=0)
            scene.draw(easel, in_mirror, moment, view, ())
            darkroom.reflection.use(Unit.reflection)
            exposure = exposure._replace(mirror_strength=1.0)

        easel.target = darkroom.target if darkroom else target
        if first_frame:
            scene.prepare(easel, exposure, rehearse)
        scene.draw(easel, exposure, moment, view, ghosts)
        if first_frame:
            trim_heap()  # of what the driver's compiler took
        if darkroom:
            darkroom.develop(target, (fringe + LEAST_FRINGE * graphics.fringing) * LENS_FRINGE)

    def release(self) -> None:
        for holder in (self._per_theme, self._per_size, self._per_level, self._lasting):
            holder.release()
        self._surroundings = self._scene = None

    @property
    def _stage(self) -> Stage:
        assert self._loaded, "a level has been loaded"
        return self._loaded

    def _set_scene(self) -> Scene:
        assert self._surroundings, "a level has been loaded"
        tier = TIERS[self.graphics.quality]
        return Scene(
            self._programs, self._stage, self._surroundings, self._ball, self._feedback, tier
        )

    def _landscape(self, theme: Theme) -> Landscape | None:
        """None if the theme is the one on show."""
        around = self._surroundings
        return None if around and around.theme is theme else Landscape(theme)

    def _surround(self, landscape: Landscape) -> None:
        """Nothing of the last theme is kept: its pictures and programs take some 30 MB."""
        self._per_theme.release()
        self._programs.forget(THEMED_SHADERS)
        self._surroundings = self._per_theme.hold(Surroundings(self._programs, landscape))

    def _exposure(self, moment: Moment, lens: Lens, size: Size, fringe: float) -> Exposure:
        near, haze, veil = self._stage.air(lens.eye, moment.ball)
        return Exposure(
            lens,
            size,
            self._clock,
            near,
            COURSE_DEPTHS,
            haze,
            moment.ball,
            CUTAWAY_RADIUS * self._cutaway * (2 - self._cutaway),
            fringe,
            self._floor_height,
            veil=veil,
            floor_mirrors=self._floor_mirrors,
        )

    def _darkroom_for(self, size: Size) -> Darkroom:
        if self._darkroom is None or self._darkroom.target.size != size:
            self._per_size.release()
            tier = TIERS[self.graphics.quality]
            self._darkroom = self._per_size.hold(Darkroom(self._programs, size, tier))
        return self._darkroom

    def _cast_shadows(self, lens: Lens, ball: Vec3) -> None:
        stage, tier = self._stage, TIERS[self.graphics.quality]
        close = dist(lens.eye, ball) < CLOSE_VIEW
        focus = along(lens.eye, lens.axes()[1], SHADOW_LEAD) if close else None
        cast = stage.cast
        poses = (cast.time, cast.story) if tier.lavish and (cast.movers or cast.roams) else None
        if self._shadows.begin(tier.shadow_texels, focus, (cast.revision, poses)):
            stage.poses.use()
            count = stage.whole.count if tier.lavish else stage.fixed_count
            self._easel.paint(stage.whole, self._programs.get("caster", "caster"), count)
        self._shadows.use()
