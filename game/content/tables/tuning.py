"""The numbers a designer would tune. Their values and units are in assets/tables/tuning.toml."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Positive: TypeAlias = Annotated[float, Meta(ge=0.02, le=1e6)]  # the rules divide by it; as a time, it is a tick or more
Rise: TypeAlias = Annotated[float, Meta(ge=0, le=1e6)]


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class DuckTuning(_Section, frozen=True):
    radius: Positive
    height: float
    crouched_height: float
    step: float
    balance: float
    teeter_speed: float
    shove: float
    elbow_room: float
    elbow_speed: float


class PaddleTuning(_Section, frozen=True):
    run_speed: Positive
    walk_speed: float
    run_tilt: Positive
    crawl_speed: float
    limited_speed: float
    turn_rate: float
    water_push: float
    water_glide: float
    solid_grip: float
    soap_grip: float
    air_control: float
    dodge_speed: float
    dodge_time: float
    dodge_rest: float


class AirTuning(_Section, frozen=True):
    gravity: Positive
    max_fall: float
    jump_height: Rise
    hop_height: Rise
    high_jump_height: Rise
    launch_height: Rise
    release_cut: float
    apex_speed: float
    spin_height: Rise
    spin_gravity: float
    spin_time: float
    flip_time: float
    pound_speed: float
    pound_radius: float
    pound_push: float
    dive_speed: float
    dive_height: Rise


class ForgivenessTuning(_Section, frozen=True):
    late_jump: float
    early_jump: float
    ledge: float
    knocked_out_time: float
    shield_time: float
    safe_margin: float


class SprayTuning(_Section, frozen=True):
    range: Positive
    beak_height: float
    width: float
    push: float
    assist_ahead: float
    assist_aimed: float


class FlockTuning(_Section, frozen=True):
    spacing: float
    join_radius: float
    join_height: float
    speed: float
    call_radius: float
    scatter_distance: float
    sulk_time: float


class TalkTuning(_Section, frozen=True):
    reach: float
    reading_base: float
    reading_speed: Positive
    voice_pause: float
    skip_guard: float
    tapping_gap: float
    panel_linger: float
    stale_after: float
    earshot: float
    skip_hold: Annotated[float, Meta(ge=0.1)]
    vote_time: float


class ReactionTuning(_Section, frozen=True):
    quack_reach: float
    duet_reach: float
    duet_time: float
    shove_speed: Annotated[float, Meta(ge=0, le=900)]
    longest_wait: float
    repeat_gap: float


class FishingTuning(_Section, frozen=True):
    settle_time: Positive
    sit_time: float
    cast_near: float
    cast_far: float
    aim_speed: float
    cast_time: Positive
    spot_radius: float
    swim_speed: float
    nibble_time: float
    bite_time: float
    result_time: float
    reticle_radius: float
    reticle_speed: float
    fill_rate: float
    drain_rate: float
    haste: float
    stun_time: float
    stun_slowdown: float
    stun_cooldown: Positive
    help_radius: float
    help_slowdown: float


class AssistTuning(_Section, frozen=True):
    aim_widening: float
    bite_time: float
    reticle_radius: float
    drain_rate: float
    fish_speed: float
    passing_lines: float
    call_time: Positive
    meeting_reach: float
    help_reach: float


class DozerTuning(_Section, frozen=True):
    radius: Positive
    chase_time: float
    windup_time: float
    long_windup_time: float
    pant_time: float
    open_time: float
    slam_radius: float
    slam_reach: float
    wave_speed: Positive
    wave_reach: float
    wave_height: float
    lick_reach: float
    lick_spread: float
    charge_speed: Positive
    sweep_reach: float
    sweep_speed: Positive
    sweep_turns: float
    rain_shelter: float
    rain_reach: float
    slurp_reach: float
    slurp_spread: float
    slurp_pull: float
    slurp_time: float
    mouthful_time: Positive
    cannonball_radius: float
    surge_reach: float
    surge_height: float
    zoomies_speed: float
    zoomies_time: float
    crown_height: float
    pounce_time: float
    hiding_time: tuple[float, float]
    peek_time: float
    piggy_reach: float
    staring_time: float


AttackName: TypeAlias = Literal[
    "slam", "flop", "lick", "charge", "sweep", "peek", "rain", "slurp", "cannonball", "zoomies"
]
Opening: TypeAlias = Literal["distracted", "sprawled", "spluttering", "crown", "skipping", "statues", "piggy"]


class Phase(_Section, frozen=True):
    """One phase of a fight, in which one patch of mud is washed off."""

    attacks: Annotated[tuple[AttackName, ...], Meta(min_length=1)]
    opening: Opening
    seconds: Annotated[float, Meta(gt=0)]
    haste: float = 1.0
    bark: bool = False
    behind: bool = False
    soap: bool = False
    ropes: Annotated[int, Meta(ge=1, le=3)] = 1


class FightTuning(_Section, frozen=True):
    rest: Literal["asleep", "waiting"]
    speed: float
    gap: float
    phases: Annotated[tuple[Phase, ...], Meta(min_length=1)]


class RescueTuning(_Section, frozen=True):
    flop_every: Positive
    circling_radius: Positive
    circling_speed: float
    circling_haste: float
    head_time: Positive
    tag_time: Positive
    tag_stays_clean: float
    mass: Positive
    suck: float
    drag: float
    swing_speed: Positive
    beat_time: Positive
    early_heave: float
    late_heave: float


class ContestTuning(_Section, frozen=True):
    most_helpers: Annotated[int, Meta(ge=0, le=8)]
    helper_speed: float
    helper_strength: float
    countdown: Positive
    overtime: float
    celebration: float
    soak_width: float
    drying: float
    soak_rest: float
    throw_height: float
    kick_off: float
    squeeze_time: float
    squeeze_speed: float


class Tuning(_Section, frozen=True):
    duck: DuckTuning
    paddle: PaddleTuning
    air: AirTuning
    forgiveness: ForgivenessTuning
    spray: SprayTuning
    flock: FlockTuning
    talk: TalkTuning
    reactions: ReactionTuning
    fishing: FishingTuning
    assists: AssistTuning
    rescue: RescueTuning
    contest: ContestTuning
    dozer: DozerTuning
    fights: tuple[FightTuning, FightTuning, FightTuning]
