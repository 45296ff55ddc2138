package dev.tickstate.lily;

import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.internal.view.Views;

/** Something that happened, for sound and effects. It is immutable and compares by value. */
public sealed interface LilyEvent permits Views.Happening {
  /** Returns what happened. */
  Type type();

  /** Returns to what: an actor's id, a shot's or strike's kind, or an effect's name. */
  String name();

  /** Returns where. */
  Vec position();

  /** Returns which way it went, or zero. */
  Vec direction();

  /** What can happen. Later releases may add to these. */
  enum Type {
    /** Lily swings. */
    SWING,
    /** She caught the named shot. */
    PARRY,
    /** She sent it off. */
    DEFLECT,
    /** It dropped, because her time ran out. */
    DROP,
    /** She parried the named strike. */
    CLASH,
    /** She began to charge. */
    CHARGE,
    /** She gave the charge up. */
    CHARGE_CANCELLED,
    /** She teleported from the position; the direction is the whole jump. */
    TELEPORT,
    /** The named shot or strike hit her. */
    LILY_HURT,
    /** The boss lost health. */
    BOSS_HURT,
    /** The boss's guard stopped an attack. */
    BLOCKED,
    /** The boss began its next phase. */
    NEW_PHASE,
    /** The boss began a dive. */
    DIVE,
    /** The deflected boss hit a wall or an obstacle. */
    WALL_SLAM,
    /** The named shot set off. */
    SHOT_FIRED,
    /** A wall or an obstacle stopped it. */
    SHOT_STOPPED,
    /** A deflected shot and the named one destroyed each other. */
    SHOTS_COLLIDED,
    /** The named strike's warning appeared. */
    WARNING,
    /** Its warning stopped following Lily. */
    WARNING_LOCKED,
    /** Its blow came. */
    STRIKE,
    /** A fight against the named boss began. */
    FIGHT_STARTED,
    /** She won it. */
    VICTORY,
    /** She lost it. */
    DEFEAT,
    /** The named actor's speech bubble appeared. */
    SPEECH,
    /** A script or a boss asked for the named particles. */
    PARTICLES,
    /** The progress changed and should be stored. */
    PROGRESS,
    /** The game was paused. */
    PAUSED,
    /** The game went on. */
    RESUMED,
    /** A swing met nothing, and she cannot parry for a moment. */
    MISS,
    /** The parry of the named shot or strike was perfect, and will hit harder. */
    PERFECT
  }
}
