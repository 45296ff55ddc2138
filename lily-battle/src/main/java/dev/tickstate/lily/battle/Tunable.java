package dev.tickstate.lily.battle;

/**
 * The durations, ranges, speeds and strengths that a {@link Tuning} holds. Durations are ticks at
 * 60 a second, lengths are pixels, and speeds are pixels a tick. A boss's durations are world time,
 * which bullet time slows. Later releases may add to these.
 */
public enum Tunable {
  /** The hits that end Lily's fight. */
  LILY_HEALTH(Unit.COUNT, 6),
  /** The radius of her body. */
  LILY_RADIUS(Unit.BODY, 4),
  /** Her walking speed. */
  WALK_SPEED(Unit.SPEED, 1.5),
  /** How near she must be to speak to someone. */
  TALK_RANGE(Unit.LENGTH, 22),
  /** How long a speech bubble ignores the button, so that a double click loses no line. */
  READING_TICKS(Unit.TICKS, 20),
  /** The length of Attack. */
  ATTACK_TICKS(Unit.TICKS, 18),
  /** How long a swing's hitbox is out; at most the length of Attack. */
  HITBOX_TICKS(Unit.TICKS, 10),
  /** How long a press must last to be a hold; shorter than Attack. */
  HOLD_TICKS(Unit.TICKS, 14),
  /** The radius of a swing. */
  SWING_REACH(Unit.LENGTH, 22),
  /** The opening of a swing. */
  SWING_DEGREES(Unit.DEGREES, 150),
  /** What a swing takes from a boss. */
  SWING_DAMAGE(Unit.COUNT, 1),
  /** How early a press may come and still act when a busy state ends. */
  BUFFER_TICKS(Unit.TICKS_OR_NONE, 7),
  /** How long before its blow a melee attack can already be parried. */
  CLASH_LEAD_TICKS(Unit.TICKS_OR_NONE, 4),
  /** How long a swing that met nothing leaves Lily unable to parry. */
  MISS_TICKS(Unit.TICKS_OR_NONE, 24),
  /** How long after the start of a swing a parry is perfect. */
  PERFECT_TICKS(Unit.TICKS_OR_NONE, 3),
  /** What a perfect parry adds to the deflected shot, or to the first swing after the clash. */
  PERFECT_BONUS(Unit.COUNT, 2),
  /** The freeze after a hit, given or taken. */
  HIT_STOP_TICKS(Unit.TICKS_OR_NONE, 3),
  /** The freeze after a parry. */
  PARRY_STOP_TICKS(Unit.TICKS_OR_NONE, 6),
  /** The world's speed in bullet time. */
  BULLET_TIME_SCALE(Unit.FRACTION, 0.1),
  /** The length of BulletTimeProjectile. */
  PROJECTILE_TIME_TICKS(Unit.TICKS, 100),
  /** The length of BulletTimeMelee. */
  MELEE_TIME_TICKS(Unit.TICKS, 100),
  /** The time from one swing to the next in BulletTimeMelee. */
  FLURRY_TICKS(Unit.TICKS, 14),
  /** The speed of a deflected shot, unless it was faster already. */
  DEFLECT_SPEED(Unit.SPEED, 6),
  /** How much wider a shot counts once it is deflected. */
  DEFLECT_MARGIN(Unit.LENGTH, 5),
  /** How long a shot flies before it is gone. */
  SHOT_LIFE_TICKS(Unit.TICKS, 900),
  /** The time in which a homing shot adds its first rate of turn to itself once more. */
  HOMING_GAIN_TICKS(Unit.TICKS, 30),
  /** How far a deflected boss flies. */
  HURL_RANGE(Unit.LENGTH, 72),
  /** How far a diving boss is knocked back when BulletTimeProjectile runs out. */
  REBUFF_RANGE(Unit.LENGTH, 30),
  /** The teleport's range when Charge begins. */
  CHARGE_MIN_RANGE(Unit.LENGTH, 24),
  /** The teleport's longest range; at least the shortest. */
  CHARGE_MAX_RANGE(Unit.LENGTH, 110),
  /** How long the range takes to reach its cap. */
  CHARGE_TICKS(Unit.TICKS, 45),
  /** Lily's walking speed in Charge. */
  CHARGE_WALK_SPEED(Unit.SPEED, 1.2),
  /** The length of TeleportAttack. */
  TELEPORT_TICKS(Unit.TICKS, 28),
  /** How long its start is invulnerable; at most its length. */
  TELEPORT_SAFE_TICKS(Unit.TICKS, 10),
  /** How long the spin's hitbox is out; at most the length of TeleportAttack. */
  SPIN_TICKS(Unit.TICKS, 20),
  /** The radius of the spin. */
  SPIN_REACH(Unit.LENGTH, 26),
  /** What the spin takes from a boss. */
  SPIN_DAMAGE(Unit.COUNT, 4),
  /** The length of Recoil. */
  RECOIL_TICKS(Unit.TICKS, 18),
  /** How long a hit makes Lily invulnerable. */
  RECOIL_SAFE_TICKS(Unit.TICKS, 70),
  /** Her speed when Recoil begins; it falls evenly to nothing. */
  KNOCKBACK_SPEED(Unit.SPEED, 3),
  /** How long a won fight stays on screen. */
  VICTORY_TICKS(Unit.TICKS, 110),
  /** How long a lost fight ignores the buttons, so that a late attack is no retry. */
  DEFEAT_TICKS(Unit.TICKS, 30),

  /** How long a boss waits before its first move. */
  BOSS_READY_TICKS(Unit.TICKS, 50),
  /** The part of its health at which its second phase is due. */
  BOSS_PHASE_HEALTH(Unit.FRACTION, 0.55),
  /** How long it roars before its second phase. */
  BOSS_ROAR_TICKS(Unit.TICKS, 70),
  /** What the second phase multiplies a boss's rests and wind-ups by. */
  BOSS_HASTE(Unit.FRACTION, 0.78),
  /** The warning before the burst with which a boss drives Lily off. */
  BURST_WARNING_TICKS(Unit.TICKS, 50),
  /** The radius of that burst. */
  BURST_RADIUS(Unit.LENGTH, 34),
  /** How far from Lily a boss that keeps its distance likes to be. */
  BOSS_DISTANCE(Unit.LENGTH, 105),
  /** How long a blow lasts. */
  BLOW_TICKS(Unit.TICKS, 8),
  /** How long a warning line holds still before its shot. */
  AIM_LOCK_TICKS(Unit.TICKS, 12),

  /** The Hunter's health. */
  HUNTER_HEALTH(Unit.COUNT, 48),
  /** His running speed. */
  HUNTER_SPEED(Unit.SPEED, 2.3),
  /** How long he hides behind cover. */
  HUNTER_HIDE_TICKS(Unit.TICKS, 26),
  /** How far he steps out of it for a clear shot. */
  HUNTER_STEP_OUT_RANGE(Unit.LENGTH, 48),
  /** How long he aims. */
  HUNTER_AIM_TICKS(Unit.TICKS, 48),
  /** How long he stands after a shot. */
  HUNTER_RELOAD_TICKS(Unit.TICKS, 70),
  /** How long his own bolt staggers him. */
  HUNTER_STAGGER_TICKS(Unit.TICKS, 80),
  /** The speed of a bolt. */
  HUNTER_BOLT_SPEED(Unit.SPEED, 3.2),
  /** Its radius. */
  HUNTER_BOLT_RADIUS(Unit.BODY, 3),
  /** What a deflected bolt takes from him. */
  HUNTER_BOLT_DAMAGE(Unit.COUNT, 5),
  /** The speed of his barbs, which cannot be deflected. */
  HUNTER_BARB_SPEED(Unit.SPEED, 2.2),
  /** Their radius. */
  HUNTER_BARB_RADIUS(Unit.BODY, 2),
  /** The angle between two barbs. */
  HUNTER_BARB_DEGREES(Unit.DEGREES, 11),

  /** The Witch's health. */
  WITCH_HEALTH(Unit.COUNT, 44),
  /** Her speed between spells. */
  WITCH_SPEED(Unit.SPEED, 2.4),
  /** The warning before a light strike. */
  WITCH_ARRAY_TICKS(Unit.TICKS, 56),
  /** The radius of a light strike. */
  WITCH_ARRAY_RADIUS(Unit.BODY, 19),
  /** The delay from one column of strikes to the next in her second phase. */
  WITCH_ROLL_TICKS(Unit.SHORT_TICKS, 3),
  /** The warning before a volley of beams. */
  WITCH_VOLLEY_TICKS(Unit.TICKS, 50),
  /** The angle between two beams of a volley. */
  WITCH_VOLLEY_DEGREES(Unit.DEGREES, 26),
  /** The width of one of those beams. */
  WITCH_VOLLEY_WIDTH(Unit.LENGTH, 7),
  /** How long the overhead beam follows Lily. */
  WITCH_TRACK_TICKS(Unit.TICKS, 150),
  /** How long it then holds still before it strikes. */
  WITCH_LOCK_TICKS(Unit.TICKS, 22),
  /** Its speed while it follows. */
  WITCH_BEAM_SPEED(Unit.SPEED, 6),
  /** Its radius. */
  WITCH_BEAM_RADIUS(Unit.LENGTH, 36),
  /** How long it burns. */
  WITCH_BEAM_TICKS(Unit.TICKS, 24),
  /** How long her ward stays down after it. */
  WITCH_SPENT_TICKS(Unit.TICKS, 130),

  /** The Merc's health. */
  MERC_HEALTH(Unit.COUNT, 80),
  /** His walking speed. */
  MERC_SPEED(Unit.SPEED, 1.15),
  /** His speed when he makes room for a charge. */
  MERC_RETREAT_SPEED(Unit.SPEED, 2.4),
  /** How long he chases Lily before he charges instead. */
  MERC_CHASE_TICKS(Unit.TICKS, 110),
  /** The wind-up of a sweep. */
  MERC_SWEEP_TICKS(Unit.TICKS, 38),
  /** The radius of a sweep. */
  MERC_SWEEP_REACH(Unit.LENGTH, 46),
  /** The part of that radius to which he closes in before he sweeps. */
  MERC_CLOSE_IN(Unit.FRACTION, 0.6),
  /** The opening of a sweep. */
  MERC_SWEEP_DEGREES(Unit.DEGREES, 200),
  /** How long he rests after an attack. */
  MERC_REST_TICKS(Unit.TICKS, 34),
  /** How long a parried sweep leaves him open. */
  MERC_REEL_TICKS(Unit.TICKS, 14),
  /** The length of the cleave, which cannot be parried, that opens his second-phase attacks. */
  MERC_CLEAVE_REACH(Unit.LENGTH, 76),
  /** The wind-up of a charge. */
  MERC_BRACE_TICKS(Unit.TICKS, 52),
  /** The speed of a charge. */
  MERC_CHARGE_SPEED(Unit.SPEED, 4.4),
  /** What a wall takes from him. */
  MERC_WALL_DAMAGE(Unit.COUNT, 9),
  /** How long the wall stuns him. */
  MERC_STUN_TICKS(Unit.TICKS, 120),

  /** The Goddess's health. */
  GODDESS_HEALTH(Unit.COUNT, 54),
  /** Her speed between attacks. */
  GODDESS_SPEED(Unit.SPEED, 2.2),
  /** How long the spears take to gather. */
  GODDESS_SUMMON_TICKS(Unit.TICKS, 50),
  /** The radius of their ring. */
  GODDESS_RING_RADIUS(Unit.LENGTH, 22),
  /** The warning before a throw. */
  GODDESS_AIM_TICKS(Unit.TICKS, 44),
  /** The speed of a spear. */
  GODDESS_SPEAR_SPEED(Unit.SPEED, 3),
  /** Its radius. */
  GODDESS_SPEAR_RADIUS(Unit.BODY, 4),
  /** The time between the two spears of a pair. */
  GODDESS_PAIR_TICKS(Unit.TICKS, 10),
  /** The speed of the second spear. */
  GODDESS_SEEKER_SPEED(Unit.SPEED, 1.9),
  /** How far to the side it sets off. */
  GODDESS_SEEKER_DEGREES(Unit.DEGREES, 85),
  /** How fast it turns toward Lily at first, in degrees a tick. */
  GODDESS_SEEKER_TURN(Unit.DEGREES, 3),
  /** What the last spear takes from her. */
  GODDESS_SPEAR_DAMAGE(Unit.COUNT, 7),
  /** The speed of the volley's orb when she serves it. */
  GODDESS_ORB_SPEED(Unit.SPEED, 1.8),
  /** What each return adds to that speed. */
  GODDESS_ORB_GAIN(Unit.SPEED, 0.6),
  /** The radius of the orb. */
  GODDESS_ORB_RADIUS(Unit.BODY, 6),
  /** How long she holds the orb before she returns it. */
  GODDESS_RETURN_TICKS(Unit.TICKS, 14),
  /** How often she returns it in the first phase; in the second, twice more. */
  GODDESS_RETURNS(Unit.COUNT, 3),
  /** What the orb takes from her when she misses. */
  GODDESS_ORB_DAMAGE(Unit.COUNT, 12),
  /** How long the last spear staggers her. */
  GODDESS_STAGGER_TICKS(Unit.TICKS, 50),
  /** How long she is open after a lost volley. */
  GODDESS_FALLEN_TICKS(Unit.TICKS, 170),

  /** The practice dummy's wind-ups. */
  DUMMY_AIM_TICKS(Unit.TICKS, 70),
  /** Its rests. */
  DUMMY_REST_TICKS(Unit.TICKS, 90),
  /** The speed of its balls. */
  DUMMY_BALL_SPEED(Unit.SPEED, 1.6),
  /** Their radius. */
  DUMMY_BALL_RADIUS(Unit.BODY, 4);

  private enum Unit {
    TICKS(1, 3600, true),
    TICKS_OR_NONE(0, 3600, true),
    SHORT_TICKS(0, 60, true),
    COUNT(1, 9999, true),
    LENGTH(1, 400, false),
    BODY(2, 24, false),
    SPEED(0.1, 64, false),
    DEGREES(1, 360, false),
    FRACTION(0.01, 1, false);

    private final double min;
    private final double max;
    private final boolean whole;

    Unit(double min, double max, boolean whole) {
      this.min = min;
      this.max = max;
      this.whole = whole;
    }
  }

  private final Unit unit;
  private final double usual;

  Tunable(Unit unit, double usual) {
    this.unit = unit;
    this.usual = usual;
  }

  /** Returns the smallest value allowed. */
  public double min() {
    return unit.min;
  }

  /** Returns the largest value allowed. */
  public double max() {
    return unit.max;
  }

  /** Returns whether the value must be a whole number. */
  public boolean isWhole() {
    return unit.whole;
  }

  double usual() {
    return usual;
  }
}
