"""What the stage shows, judged from its pixels."""

import dataclasses
import itertools
from unittest.mock import Mock

import numpy as np
import pygame
import pytest
import shapely.affinity
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.level import SKY, TUB_FLOOR, Slab
from game.core.events import KnockedOut, Placed
from game.core.frame import Mark, ThingView
from game.core.moves import MoveState
from game.kinds.dog.dog import DogView
from game.kinds.story.duckling import DucklingView
from game.kinds.story.npc import NpcView
from game.sim.world import World
from game.view.actors import player_marks
from game.view.actors.badges import INK
from game.view.actors.player_marks import would_cover_a_face
from game.view.backdrop import Backdrop
from game.view.effects.ripples import Ripples
from game.view.scaled_renderer import ScaledRenderer, chunk_cache_at
from game.view.terrain.materials.surfaces import MATERIALS
from game.view.terrain.patch import Patch
from game.view.terrain.plan import plan_of
from game.view.terrain.tide import from_the_water
from game.view.things.dog.dog import churn
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, SPRAY, Tub, a, cove, tub_from

SIZE = (960, 540)
OPEN_WATER = "\n".join([". " * 40] * 8 + [". " * 8 + "1 . . 2 " + ". " * 28] + [". " * 40] * 8)


def staged(level, frames, size=SIZE):
    renderer = WorldRenderer(level, size)
    for frame in frames:
        renderer.feed(frame)
    return renderer


def pixels(renderer, size=SIZE, blend=1.0):
    surface = pygame.Surface(size, 0, 32)
    renderer.draw(surface, blend)
    return pygame.surfarray.array3d(surface).astype(int)


def around(renderer, picture, player, x, y, z, reach=70):
    across, down = map(round, renderer.to_screen(player, x, y, z))
    reach = round(reach * renderer.scale)
    return picture[across - reach : across + reach, down - reach : down + reach]


def yellow(picture):
    red, green, blue = np.moveaxis(picture, -1, 0)
    return int(((red > 190) & (green > 130) & (blue < 110)).sum())


def with_dustin(frame, **changes):
    return replace(frame, ducks=(replace(frame.ducks[0], **changes), frame.ducks[1]))


@pytest.fixture(scope="module")
def calm():
    tub = tub_from(OPEN_WATER)
    return tub.world.level, tub.frame


def splashing_about():
    tub = tub_from(OPEN_WATER)
    tub.pad(DUSTIN, EAST, JUMP | SPRAY)
    tub.wait(1)
    return tub


def test_the_first_picture_after_many_frames_is_the_one_that_live_play_shows():
    tub = splashing_about()
    live = WorldRenderer(tub.world.level, SIZE)
    for frame in tub.frames:
        live.feed(frame)
        shown = pixels(live)
    assert np.array_equal(shown, pixels(staged(tub.world.level, tub.frames)))


@pytest.mark.parametrize("size", [(641, 361), (300, 500), (1280, 300), (40, 30)])
def test_every_pixel_of_any_window_is_painted(size):
    tub = tub_from("1 . 2")
    renderer = staged(tub.world.level, tub.frames)
    renderer.resize(size)
    surface = pygame.Surface(size, 0, 32)
    surface.fill("black")
    renderer.draw(surface, 1)
    assert pygame.surfarray.array3d(surface).sum(2).min() > 0
    assert renderer.half(DUSTIN).union(renderer.half(DARLENE)) == surface.get_rect()


def test_each_duck_shows_where_the_renderer_says_it_is():
    tub = splashing_about()
    renderer = staged(tub.world.level, tub.frames)
    picture = pixels(renderer)
    for duck in tub.frame.ducks:
        assert renderer.half(duck.player).collidepoint(renderer.to_screen(duck.player, duck.x, duck.y, duck.z))
        assert yellow(around(renderer, picture, duck.player, duck.x, duck.y, duck.z + 20)) > 300


def test_the_camera_looks_ahead_of_a_swimming_duck():
    tub = tub_from(OPEN_WATER)
    tub.pad(DUSTIN, move=EAST)
    tub.wait(3)
    renderer = staged(tub.world.level, tub.frames)
    pixels(renderer)
    assert (
        renderer.to_screen(DUSTIN, tub.dustin.x, tub.dustin.y, 0)[0]
        < renderer.half(DUSTIN).centerx - 30 * renderer.scale
    )


def test_a_duck_is_blended_between_frames_unless_it_was_placed(calm):
    level, frame = calm
    x, y = frame.ducks[0].x, frame.ducks[0].y
    moved = replace(with_dustin(frame, x=x - 300), tick=frame.tick + 1)
    for events, half_way in (((), True), ((Placed(DUSTIN, "recovered"),), False)):
        renderer = staged(level, [frame, replace(moved, events=events)])
        picture = pixels(renderer, blend=0.5)
        assert (yellow(around(renderer, picture, DUSTIN, x - 150, y, 20)) > 0) is half_way


def test_a_duck_behind_a_platform_shows_through_it_in_yellow_with_an_outline(calm):
    level, frame = calm
    x, y = frame.ducks[0].x - 150, frame.ducks[0].y
    level = dataclasses.replace(
        level, slabs=(Slab(shapely.box(x - 120, y, x + 120, y + 128), TUB_FLOOR, 230, "porcelain"),)
    )

    def dustin_at(south, z):
        renderer = staged(level, [with_dustin(frame, x=x, y=y + south, z=z, floor=z)])
        return around(renderer, pixels(renderer), DUSTIN, x, y + south, z + 25, reach=40)

    def outline(picture):
        """Counts the ink above his waterline, where his ring is not."""
        above = picture[:, : picture.shape[1] // 2]
        return int((np.abs(above - pygame.Color(INK)[:3]).max(axis=-1) < 40).sum())

    in_front, on_top, hidden = dustin_at(160, 0), dustin_at(20, 230), dustin_at(-30, 0)
    assert min(map(yellow, (in_front, on_top, hidden))) > 300
    assert outline(hidden) > max(outline(in_front), outline(on_top))  # which count his eyes
    assert yellow(hidden) < yellow(on_top)  # he is ghostly


def test_a_jumping_duck_s_shadow_lies_where_it_will_land(calm):
    level, frame = calm
    x, y = frame.ducks[0].x, frame.ducks[0].y

    def light_below(dustin_x):
        renderer = staged(level, [with_dustin(frame, x=dustin_x, z=150, state=MoveState.JUMPING)])
        return around(renderer, pixels(renderer), DUSTIN, x, y, 0, reach=20).mean()

    assert light_below(x) < light_below(x - 120) - 15


def test_an_open_gate_has_sunk_from_view():
    tub = tub_from(
        """
        . . . . . . .
        . . . G . . .
        . 1 . G . . .
        . . . G . . 2
        . . . . . . P
        """,
        G=a("door"),
        P=a("plate", opens="G"),
    )
    gate = tub["G"]

    def water_over_it(amount):
        things = {gate.id: replace(gate, openness=amount)}
        renderer = staged(tub.world.level, [replace(tub.frame, things=things)])
        middle = around(renderer, pixels(renderer), DUSTIN, gate.x, gate.y, 64, reach=16)
        return (middle[..., 2] > middle[..., 0] + 50).mean()

    assert water_over_it(0) < 0.5 < 0.95 < water_over_it(1)


def test_a_target_is_ringed_only_in_the_half_of_the_duck_that_can_use_it():
    tub = tub_from(". . . . . . . .\n. 1 . . . 2 . .\n. . . . . . . .\n. . . P . . . .\n. . . . . . . .", P=a("pipe"))
    level, frame, pipe = tub.world.level, tub.frame, tub["P"]
    changed = (pixels(staged(level, [frame])) != pixels(staged(level, [with_dustin(frame, target=pipe.id)]))).any(2)
    assert changed[: SIZE[0] // 2].any()
    assert not changed[SIZE[0] // 2 :].any()


def test_an_unknown_kind_of_thing_is_drawn_as_nothing(calm):
    level, frame = calm

    class SubmarineView(ThingView, frozen=True):
        pass

    stranger = SubmarineView(99, frame.ducks[0].x, frame.ducks[0].y + 100, 0, "diving")
    with_it = staged(level, [replace(frame, things={stranger.id: stranger})])
    assert np.array_equal(pixels(with_it), pixels(staged(level, [frame])))


def test_every_state_of_a_duck_can_be_seen(calm):
    level, frame = calm
    duck, renderer = frame.ducks[0], staged(level, [frame])
    water = around(renderer, pixels(renderer), DUSTIN, duck.x - 200, duck.y, 20)
    for state in set(MoveState) - {MoveState.RIDING}:
        renderer.feed(with_dustin(frame, x=duck.x - 200, state=state, since=-60))
        changed = np.abs(around(renderer, pixels(renderer), DUSTIN, duck.x - 200, duck.y, 20) - water).sum(2) > 100
        assert changed.sum() > 300, state


def test_dozer_s_three_warnings_look_different(calm):
    level, frame = calm
    x, y = frame.ducks[0].x, frame.ducks[0].y
    marks = [(), *((Mark(attack, x, y, 200, 0.6, False, 0, 1),) for attack in ("slam", "flop", "lick"))]
    pictures = [pixels(staged(level, [replace(frame, marks=shown)])) for shown in marks]
    for first, second in itertools.combinations(pictures, 2):
        assert (np.abs(first - second).sum(2) > 60).sum() > 5000


def test_a_knock_out_stops_the_picture_in_that_half_for_a_moment(calm):
    level, frame = calm
    darlene = frame.ducks[1]
    renderer = staged(level, [frame, replace(frame, tick=1, events=(KnockedOut(DUSTIN, "slam"),))])
    renderer.feed(replace(frame, tick=2, ducks=(frame.ducks[0], replace(darlene, y=darlene.y + 200))))
    picture = pixels(renderer)
    assert yellow(around(renderer, picture, DUSTIN, darlene.x, darlene.y + 200, 20)) == 0
    assert yellow(around(renderer, picture, DARLENE, darlene.x, darlene.y + 200, 20)) > 300


def test_both_halves_keep_dozer_in_view_during_the_fight():
    world = World(cove(), at="poolside", variables={"awake": 1})
    tub = Tub(world)
    tub.pad(DUSTIN, move=EAST)
    tub.pad(DARLENE, move=EAST)
    tub.until(lambda: tub.frame.chased)
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    tub.wait(1.5)
    renderer = staged(world.level, tub.frames)
    pixels(renderer)
    dozer = next(thing for thing in tub.frame.things.values() if thing.kind == "dozer")
    for player in (DUSTIN, DARLENE):
        assert renderer.half(player).collidepoint(renderer.to_screen(player, dozer.x, dozer.y, 100))


def test_a_ripple_spreads_and_then_the_water_is_left_alone():
    ripples = Ripples()
    ripples.poke(60, 50, 20, 1)

    def reach():
        return max(rect.right for _, rect in ripples.glints(1))

    ripples.step()
    at_first = reach()
    for _ in range(20):
        ripples.step()
    assert reach() > at_first + 40
    for _ in range(90):
        ripples.step()
    assert ripples.disturbed == 0


@settings(max_examples=40)
@given(st.tuples(*[st.integers(-100, 900)] * 2), st.tuples(*[st.integers(-40, 40)] * 2))
def test_inset_is_the_distance_to_the_nearest_edge_and_a_hole_is_outside(corner, shift):
    ring = shapely.Point(500, 500).buffer(480).difference(shapely.box(300, 380, 520, 700))
    patch, moved = Patch(pygame.Rect(corner, (100, 100)), 1), shapely.affinity.translate(ring, *shift)
    x, y = np.broadcast_arrays(*patch.knots())
    distance = np.minimum(shapely.distance(moved.boundary, shapely.points(x, y)), 30)
    signed = np.where(shapely.contains_xy(moved, x, y), distance, -distance)
    assert np.allclose(patch.inset(ring, 30, shift), signed, atol=0.01)


def test_the_backdrop_s_water_moves_and_its_wall_is_above_it():
    backdrop, pictures = Backdrop(SIZE), []
    for seconds in (0, 1):
        surface = pygame.Surface(SIZE, 0, 32)
        backdrop.draw(surface, seconds)
        pictures.append(pygame.surfarray.array3d(surface).astype(int))
    wall, water = pictures[0][:, :40].mean((0, 1)), pictures[0][300:600, 300:400].mean((0, 1))
    assert wall[0] > wall[2]
    assert water[2] > water[0] + 100
    assert (pictures[0][300:600, 300:400] != pictures[1][300:600, 300:400]).any(2).mean() > 0.3


@pytest.mark.parametrize("look", MATERIALS)
def test_a_slab_of_any_shape_and_height_is_drawn_over_its_collider(calm, look):
    level, frame = calm
    x, y = frame.ducks[0].x - 200, frame.ducks[0].y + 200
    turned = shapely.affinity.rotate(shapely.box(x - 120, y - 70, x + 120, y + 70), 25)
    odd_ones = (
        Slab(shapely.box(x, y - 500, x + 1, y - 499), TUB_FLOOR, 1, look),
        Slab(shapely.box(-300, -300, -100, 600), TUB_FLOOR, SKY, look),
        Slab(shapely.Point(x + 500, y).buffer(130).difference(shapely.Point(x + 500, y).buffer(110)), 300, 300.5, look),
    )
    renderer = staged(dataclasses.replace(level, slabs=(Slab(turned, 20, 60, look), *odd_ones)), [frame])
    spine = around(renderer, pixels(renderer), DUSTIN, x + 20, y - 45, 60, reach=8)
    bare = staged(dataclasses.replace(level, slabs=odd_ones), [frame])
    water = around(bare, pixels(bare), DUSTIN, x + 20, y - 45, 60, reach=8)
    assert (np.abs(spine.astype(int) - water).max(axis=2) > 30).mean() > 0.8  # a comb has gaps


def test_a_speaker_takes_the_pose_that_the_line_names_if_its_model_has_one():
    def saying(animation):
        talk = f"""[nodes]
            start = {{ kind = "start", next = ["hi"] }}
            hi = {{ kind = "line", speaker = "grandma", text = "Hi", animation = "{animation}" }}"""
        tub = tub_from(
            "1 . G . 2 R", {"talk.toml": talk}, G=a("npc", name="grandma"), R=a("rule", dialogue="talk.toml")
        )
        tub.wait(0.3)
        return pixels(staged(tub.world.level, tub.frames))

    talking = saying("talk")
    assert not np.array_equal(saying("swim"), talking)
    assert np.array_equal(saying("juggle"), talking)


def test_a_duckling_in_front_of_its_duck_s_face_goes_behind_it(calm):
    level, frame = calm
    duck = frame.ducks[0]

    def face(*ducklings):
        renderer = staged(level, [replace(frame, things={it.id: it for it in ducklings})], (1920, 1080))
        return around(renderer, pixels(renderer, (1920, 1080)), DUSTIN, duck.x, duck.y, 24, reach=10)

    assert np.any(face(DucklingView(99, duck.x, duck.y + 8, 14, "carried")) != face())
    assert np.abs(face(DucklingView(99, duck.x, duck.y + 8, 14, "following")) - face()).max() < 8


def test_a_crew_sailing_south_stays_clear_of_the_top_of_its_half(calm):
    level, frame = calm
    crew = tuple(replace(duck, riding=99, focus=(duck.x, duck.y + 500)) for duck in frame.ducks)
    renderer = staged(dataclasses.replace(level, height=4000), [replace(frame, ducks=crew)])
    assert renderer.to_screen(DUSTIN, crew[0].x, crew[0].y, 0)[1] >= 250 * renderer.scale


def scene_of(level, frame):
    view_state = staged(level, [frame])._view_state
    view = pygame.Rect(0, 0, 900, 900).move_to(center=(frame.ducks[0].x, frame.ducks[0].y))
    scaled = ScaledRenderer(chunk_cache_at(plan_of(level), 1.0))
    return scaled.lay_out(view_state, view_state.moments(1.0)[DUSTIN], [view]).scene


@pytest.mark.parametrize(("north", "hidden"), [(8, {DUSTIN}), (120, set())])
def test_a_duck_under_its_partner_counts_as_hidden(calm, north, hidden):
    level, frame = calm
    partner = frame.duck(DARLENE)
    assert set(scene_of(level, with_dustin(frame, x=partner.x, y=partner.y - north)).hidden) == hidden


@pytest.mark.parametrize(("count", "outlined"), [(1, set()), (3, {DUSTIN})])
def test_a_duck_in_a_heap_of_ducklings_is_outlined(calm, count, outlined):
    level, frame = calm
    duck = frame.duck(DUSTIN)
    heap = [DucklingView(9000 + n, duck.x + 25 * n - 25, duck.y + 10, 0, "following") for n in range(count)]
    things = {**frame.things, **{duckling.id: duckling for duckling in heap}}
    assert set(scene_of(level, replace(frame, things=things)).hidden) == outlined


def test_a_pointer_gives_way_to_the_partner_s_face(calm):
    _, frame = calm
    partner = frame.duck(DARLENE)
    frame = with_dustin(frame, x=partner.x, y=partner.y + 80)
    assert would_cover_a_face(frame, DUSTIN, [])
    assert not would_cover_a_face(frame, DARLENE, [])


@pytest.mark.parametrize(("state", "is_drawn_over"), [("flying", False), ("swimming", True)])
def test_a_duck_behind_a_flying_character_shows_only_as_an_outline(calm, state, is_drawn_over):
    level, frame = calm
    duck = frame.duck(DUSTIN)
    grandma = NpcView(9000, duck.x, duck.y + 60, 60, state, model="grandma")
    hidden = scene_of(level, replace(frame, things={grandma.id: grandma})).hidden[DUSTIN]
    assert hidden.covered.any() == is_drawn_over


@pytest.mark.parametrize(("z", "dashed_rings"), [(60, 0), (220, 1)])
def test_the_ring_of_a_duck_high_in_the_air_shows_through_everything(calm, z, dashed_rings):
    level, frame = calm
    scene = scene_of(level, with_dustin(frame, z=z))
    foot = frame.duck(DUSTIN).x, frame.duck(DUSTIN).y
    assert sum(rect.width > 100 and rect.collidepoint(foot) for _, rect in scene.overhead) == dashed_rings


def test_in_a_fight_each_duck_has_its_pointer(calm):
    level, frame = calm
    scene = scene_of(level, frame := replace(frame, chased=DUSTIN))
    scene.overhead.clear()
    for player in (DUSTIN, DARLENE):
        marks = player_marks.PlayerMarks(player, "#ff0000")
        for tick in range(30):
            marks.feed(replace(frame, tick=tick), [])
        marks.add_on_top(scene)
    assert len(scene.overhead) == 2


def test_dozer_wades_and_stands_ashore_by_his_height_above_any_tide():
    frame = World(cove()).frame
    dozer = next(thing for thing in frame.things.values() if isinstance(thing, DogView))
    for water, z, is_afloat in ((-100, -100, True), (100, 100, True), (100, 150, False)):
        drawn = from_the_water(replace(frame, tick=30, water=water, things={dozer.id: replace(dozer, z=z)}))
        splashes = Mock()
        churn(splashes, drawn.things[dozer.id], drawn)
        assert splashes.ripples.poke.called is is_afloat
