"""The off-screen pictures of the higher tiers, and the bloom and fringing that finish them."""

import moderngl

from game.render.gpu import SCREEN, Batch, Holder, Programs, Size, Unit
from game.render.programs import set_uniforms
from game.render.quality import Tier, in_software

GLARE_LINES = 180  # the height of the blurred picture, so that bloom is alike at any size


def scaled(size: Size, share: float) -> Size:
    return (max(round(size[0] * share), 1), max(round(size[1] * share), 1))


class Darkroom(Holder):
    """Draw on `.target`, then develop that onto the real one."""

    def __init__(self, programs: Programs, size: Size, tier: Tier) -> None:
        super().__init__(programs.ctx)
        ctx = self.ctx
        self._programs = programs
        self._tier = tier
        self._screen = self.hold(Batch(ctx, SCREEN))
        samples = 0 if in_software(ctx.info["GL_RENDERER"]) else min(tier.samples, ctx.max_samples)
        self._plain, self._picture = self.canvas(size, depth=not samples)
        self.target = self._plain
        if samples:
            colours = self.hold(ctx.renderbuffer(size, samples=samples))
            depths = self.hold(ctx.depth_renderbuffer(size, samples=samples))
            self.target = self.hold(ctx.framebuffer(colours, depths))
        if tier.bloom:
            glare_size = scaled(size, min(GLARE_LINES / size[1], 1.0))
            self._glares = [self.canvas(glare_size, depth=False) for _ in range(2)]
        if tier.reflection_scale:
            self.mirror, self.reflection = self.canvas(scaled(size, tier.reflection_scale), True)

    def develop(self, target: moderngl.Framebuffer, fringing: float) -> None:
        self.ctx.enable_only(moderngl.NOTHING)
        if self.target is not self._plain:
            self.ctx.copy_framebuffer(self._plain, self.target)
        if self._tier.bloom:
            self._blur_brights()
        program = self._programs.get("screen", "develop", *(["BLOOM"] if self._tier.bloom else []))
        set_uniforms(program, stride=(fringing, fringing))
        self._picture.use(Unit.picture)
        target.use()
        self._screen.draw(program)

    def _blur_brights(self) -> None:
        (first, first_picture), (second, second_picture) = self._glares
        across, down = 1 / first.width, 1 / first.height
        brights = self._programs.get("screen", "bloom", "BRIGHTS")
        blur = self._programs.get("screen", "bloom")
        for program, source, target, stride in (
            (brights, self._picture, first, (across / 4, down / 4)),
            (blur, first_picture, second, (across, 0)),
            (blur, second_picture, first, (0, down)),
        ):
            set_uniforms(program, stride=stride)
            source.use(Unit.picture)
            target.use()
            self._screen.draw(program)
        first_picture.use(Unit.blurred)
