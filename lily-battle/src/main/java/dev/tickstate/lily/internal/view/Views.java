package dev.tickstate.lily.internal.view;

import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Arena;
import dev.tickstate.lily.arena.Shape;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.battle.BattleConfiguration;
import dev.tickstate.lily.battle.Tuning;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.BossView;
import dev.tickstate.lily.view.BubbleView;
import dev.tickstate.lily.view.ShotView;
import dev.tickstate.lily.view.StrikeView;
import java.util.List;
import java.util.Optional;

/** Records, so that views and events compare by value; unexported, so that they can grow. */
public final class Views {
  private Views() {}

  public record Whole(
      GameConfiguration.State state,
      long tick,
      Arena arena,
      List<ActorView> actors,
      ActorView lily,
      Optional<ActorView> nearby,
      List<BubbleView> bubbles,
      Optional<BattleView> battle,
      LilyProgress progress,
      Tuning tuning,
      boolean isWon)
      implements LilyView {}

  public record Happening(LilyEvent.Type type, String name, Vec position, Vec direction)
      implements LilyEvent {}

  public record Actor(
      String id, String look, Vec position, Vec facing, String pose, double poseSeconds)
      implements ActorView {}

  public record Bubble(ActorView speaker, String text, double seconds) implements BubbleView {}

  public record Battle(
      BattleConfiguration.State state,
      long ticksInState,
      double fractionLeft,
      int health,
      int maxHealth,
      boolean isInvulnerable,
      boolean isOffBalance,
      boolean isFrozen,
      double timeScale,
      Vec aim,
      Optional<Shape> hitbox,
      double chargeRange,
      Optional<Vec> teleportTarget,
      BossView boss,
      List<ShotView> shots,
      List<StrikeView> strikes,
      Optional<String> hint)
      implements BattleView {}

  public record Foe(
      ActorView actor,
      String title,
      String state,
      double radius,
      Vec velocity,
      int health,
      int maxHealth,
      int phase,
      double nextPhaseAt,
      boolean isGuarding)
      implements BossView {}

  public record Projectile(
      int id,
      String kind,
      Vec position,
      Vec velocity,
      double radius,
      boolean isDeflectable,
      ShotView.Status status)
      implements ShotView {}

  public record Blow(
      int id,
      String kind,
      Shape shape,
      double ticksToBlow,
      double warningProgress,
      boolean isTracking,
      boolean isParryable,
      boolean isHarmless)
      implements StrikeView {}
}
