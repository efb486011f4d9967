"""The baked sheets hold what the game asks for, and match the models they came from."""

import ast
import hashlib
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from assets.source.art import renderer
from assets.source.art.catalogue import recipes
from assets.source.art.characters.moods import MOODS
from assets.source.art.modelling import ball, finish
from assets.source.art.recipe import Recipe
from game.content.tables import load_tables
from game.gfx.atlas import FOLDER, WIRE_COLOURS, Atlas, baked_index, sheet_file
from game.kinds.dog.dog import DogState
from game.view.things.dog.dog import sheet_of

POSES = """idle blink paddle waddle jump fall high_jump spin crouch submerged crawl dodge flip pound dive spray quack
carry talk sit cast reel cheer sulk knocked_out"""


def solid_box(sprite):
    return sprite.image.get_bounding_rect(200).move(sprite.offset)


@pytest.mark.slow
def test_the_sheets_were_baked_from_the_models_as_they_are_now():
    baked = {name: sheet.fingerprint for name, sheet in baked_index().items()}
    assert baked == {recipe.name: recipe.fingerprint() for recipe in recipes()}, "run python -m assets.source.art"


def test_repainting_or_moving_a_toy_asks_for_a_new_bake():
    toys = (ball(9), ball(9), ball(9, finish("#ff0000")), ball(9).at(0.1))
    assert len({Recipe("toy", [toy]).fingerprint() for toy in toys}) == 3


def code_digest(sources):
    """Digest the names, numbers and operations of some modules, but not their prose, imports, layout or order."""
    statements = []
    for statement in (each for source in sources for each in ast.parse(source).body):
        if not isinstance(statement, ast.Import | ast.ImportFrom) and not is_docstring(statement):
            statements.append(repr(list(tokens_of(statement))))
    return hashlib.sha256("".join(sorted(statements)).encode()).hexdigest()[:12]


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def tokens_of(node):
    """Unlike ast.dump, this gives the same on every version of Python."""
    yield type(node).__name__, node.value if isinstance(node, ast.Constant) else None
    yield from (getattr(node, field) for field in ("id", "attr", "arg") if hasattr(node, field))
    for child in ast.iter_child_nodes(node):
        if not is_docstring(child):
            yield from tokens_of(child)


def test_a_change_to_the_renderers_code_comes_with_a_decision_about_its_version():
    sources = [path.read_text(encoding="utf-8") for path in Path(renderer.__file__).parent.rglob("*.py")]
    advice = "If the change alters any picture, raise renderer.VERSION and bake. Either way, put the new digest here."
    assert code_digest(sources) == "e84d5822d45e", advice


def test_only_code_counts_as_a_change_to_the_renderer():
    before = code_digest(["A = 1\ndef f(x):\n    return min(x, 2)"])
    assert before == code_digest(['"""Moved."""\nimport os\ndef f(x):\n "Why."\n return min(x, 2)  # why', "A = 1"])
    assert before != code_digest(["A = 1\ndef f(x):\n    return max(x, 2)"])
    assert before != code_digest(["A = 1\ndef f(x):\n    return min(x, 3)"])


def test_a_new_version_of_the_renderer_asks_for_a_new_bake(monkeypatch):
    recipe = Recipe("toy", [ball(9)])
    before = recipe.fingerprint()
    monkeypatch.setattr(renderer, "VERSION", renderer.VERSION + 1)
    assert recipe.fingerprint() != before


def test_checking_the_bake_needs_no_baking_tools():
    code = "import sys, assets.source.art.catalogue; sys.exit(bool({'numba', 'PIL'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parents[1], check=False).returncode == 0


def test_the_folder_holds_each_sheet_at_its_sizes_and_nothing_else():
    files = {path for path in FOLDER.rglob("*") if path.is_file()}
    sheets = {FOLDER / sheet_file(name, d) for name, sheet in baked_index().items() for d in sheet.densities}
    assert files == {FOLDER / "index.json"} | sheets


def test_all_assets_stay_under_120_mb():
    files = (path for path in FOLDER.parent.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    assert sum(path.stat().st_size for path in files) < 120e6


def test_everything_in_the_tables_has_its_picture():
    tables = load_tables()
    wanted = {f"float/{key}" for key in tables.floats} | {f"prop/{key}" for key in tables.props}
    wanted |= {f"{shelf}/{key}" for key in tables.fish for shelf in ("fish", "album")}
    wanted |= {f"{shelf}/{key}" for key in tables.prizes for shelf in ("wear", "prize")}
    wanted |= {f"flipbook/{prompt.picture}" for prompt in tables.prompts.values()}
    for model in {character.model for character in (*tables.cast.values(), tables.character("a stranger"))}:
        wanted |= {f"portrait/{model}", f"{model}/talk"}
        wanted |= {f"{shelf}{model}/{mood}" for mood in MOODS for shelf in ("", "portrait/")}
    for thing in ("plate", "button", "wheel", "gate_post", "dryer", "fan"):
        wanted |= {f"thing/{thing}/{wire}" for wire in range(len(WIRE_COLOURS))}
    assert not wanted - set(baked_index())


def test_dozer_has_a_pose_for_every_state_and_is_muddy_until_he_is_clean():
    muddy = {state for state in DogState for ashore in (False, True) if baked_index()[sheet_of(state, ashore)].layers}
    assert set(DogState) - muddy == {DogState.CLEAN}


@pytest.mark.parametrize("duck", ["dustin", "darlene"])
def test_a_duck_has_every_pose_in_16_facings(duck):
    assert {baked_index()[f"{duck}/{pose}"].facings for pose in POSES.split()} == {16}


def test_dustin_and_darlene_differ_in_outline_from_every_side():
    atlas = Atlas(1)
    for angle in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        his, hers = (atlas.sprite(f"{duck}/idle", 0, angle) for duck in ("dustin", "darlene"))
        first, second = pygame.mask.from_surface(his.image), pygame.mask.from_surface(hers.image)
        shared = first.overlap_area(second, np.subtract(hers.offset, his.offset))
        assert shared / (first.count() + second.count() - shared) < 0.92


SQUARE = {"harbour/big_form", "harbour/ink_pad", "prop/form", "prop/stamped_form", "thing/aquarium"}  # by design


@pytest.mark.slow
def test_no_cell_is_blank_or_cut_off_at_its_edge():
    for name, sheet in baked_index().items():
        density = sheet.densities[0]
        alpha = pygame.surfarray.array_alpha(pygame.image.load(FOLDER / sheet_file(name, density)))[
            ::density, ::density
        ]
        for cell in sheet.cells:
            cut = alpha[cell.x : cell.x + cell.width, cell.y : cell.y + cell.height]
            assert cut.max() > 100 or name.startswith(("wear/", "bare/")), name  # the duck may hide all of those
            # The trimming leaves one clear pixel. Inside that, a toy that ran off its picture leaves a hard line.
            assert not cut[[0, -1]].any() and not cut[:, [0, -1]].any(), name
            if not name.startswith("flipbook/") and name not in SQUARE:
                assert max((side == 255).mean() for side in (cut[1], cut[-2], cut[:, 1], cut[:, -2])) < 0.9, name


@pytest.mark.parametrize("key", ["ring", "block", "soap", "raft"])
def test_a_float_covers_its_collider_from_its_top_to_the_water(key):
    row = load_tables().floats[key]
    length, width = row.size
    drawn = solid_box(Atlas(1).sprite(f"float/{key}"))
    assert (drawn.left, drawn.right) == pytest.approx((-length / 2, length / 2), abs=2)
    # Rounded edges fall a little short of the collider's corners.
    assert (drawn.top, drawn.bottom) == pytest.approx((-width / 2 - row.top, width / 2), abs=14)
