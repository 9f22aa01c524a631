import shutil
import subprocess

import moderngl
import pytest

from game.paths import SHADERS
from game.render import gpu
from game.render.offscreen import Studio
from game.render.programs import shader_source
from game.render.quality import QUALITIES, Graphics
from tests.render.scenes import FAR_AWAY, THEMES, box, level, looking_at


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="needs glslangValidator")
def test_the_reference_compiler_links_every_program(tmp_path, monkeypatch):
    """Mesa lets through things that other drivers refuse."""
    programs = {("canvas.vert", "canvas.frag", ())}
    load_program = gpu.load_program

    def noted(ctx, *program):
        programs.add(program)
        return load_program(ctx, *program)

    monkeypatch.setattr(gpu, "load_program", noted)
    monkeypatch.setattr(moderngl.VertexArray, "render", lambda *_, **__: None)
    with Studio((16, 16)) as studio:
        for theme in THEMES:
            studio.load(level(box((0, 0, 0), (4, 4, 0.5)), theme=theme))
            for graphics in (*map(Graphics, QUALITIES), Graphics(render_scale=0.5)):
                studio.renderer.configure(graphics)
                view = looking_at((0, 0, 0))
                studio.renderer.draw(studio.target, FAR_AWAY, view, 0.01, rehearse=True)

    stages = {path.name for path in SHADERS.iterdir() if path.suffix in (".vert", ".frag")}
    assert {name for program in programs for name in program[:2]} == stages
    for *names, defines in programs:
        for name in names:
            (tmp_path / name).write_text(shader_source(name, defines), encoding="utf-8")
        result = subprocess.run(
            ["glslangValidator", "-l", *names], cwd=tmp_path, capture_output=True, text=True
        )
        assert result.returncode == 0, (names, defines, result.stdout)
