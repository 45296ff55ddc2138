package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Animation;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Paint;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Box;
import dev.tickstate.lily.arena.Obstacle;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Draws people, bosses and obstacles. Anything that has no sprite of its own gets a stand-in. */
final class Figures {
  static final String DUMMY = "dummy";

  private static final int TICKS_PER_SECOND = 60;
  private static final String GATE = "gate:";
  private static final Set<String> FLOATING = Set.of("witch", "goddess");

  /** The rules know more poses than there are drawings. */
  private static final Map<String, String> SIMILAR_POSES = Map.of(
      "parry", "attack",
      "charge", "attack",
      "spin", "attack",
      "hide", "down",
      "aim", "windup",
      "cast", "windup",
      "roar", "windup",
      "dash", "attack",
      "stunned", "hurt");

  private Figures() {}

  static Sprite sprite(ActorView actor) {
    return sprite(actor.look(), actor.pose(), facing(actor), ticks(actor));
  }

  static Sprite sprite(String id, String pose, Vec facing, double ticks) {
    if (id.startsWith(GATE)) {
      String look = pose.equals("open") ? id.substring(GATE.length()) : pose;
      return Art.SPRITES.get("gate." + look, "gate.open").at(ticks);
    }
    String drawn = id + "." + SIMILAR_POSES.getOrDefault(pose, pose);
    String side = Math.abs(facing.x()) > 0.6 ? ".side" : facing.y() < 0 ? ".up" : ".down";
    Animation animation =
        Art.SPRITES.get(drawn + side, drawn, id + ".idle" + side, id + ".idle", id, "dummy.idle");
    // A blow is struck once and its last frame held; everything else loops.
    Sprite frame = drawn.endsWith(".attack") && ticks >= animation.ticksPerFrame()
        ? animation.frame(-1)
        : animation.at(ticks);
    boolean frontal = id.equals("lily") && !side.equals(".side");
    return facing.x() < 0 && !frontal ? frame.mirrored() : frame;
  }

  /** Returns the id of the boss to whom an actor leads, if it is a gate. */
  static Optional<String> bossBehind(ActorView actor) {
    return Optional.of(actor.id())
        .filter(id -> id.startsWith(GATE))
        .map(id -> id.substring(GATE.length()));
  }

  /** Returns the row just above an actor's head. */
  static int top(ActorView actor) {
    return Canvas.snap(actor.position().y()) - sprite(actor).height();
  }

  /** Draws, on the sealed gate, a gem for each keeper who still holds a seal. */
  static void drawSeals(Canvas on, ActorView gate, LilyProgress progress, double clock) {
    List<String> keepers = LilyAttraction.BOSSES.subList(0, LilyAttraction.BOSSES.size() - 1);
    for (int i = 0; i < keepers.size(); i++) {
      String keeper = keepers.get(i);
      Sprite gem = Art.SPRITES
          .get(progress.hasBeaten(keeper) ? "seal.broken" : "seal." + keeper)
          .at(clock + 20 * i);
      on.centre(gem, gate.position().x() + 5 * (i - 1), gate.position().y() - (i == 1 ? 13 : 6));
    }
  }

  /** Draws a red rim for a boss in its second phase to stand in. */
  static void drawRage(Canvas on, ActorView boss, double clock) {
    Vec base = base(boss, clock);
    for (int side : new int[] {-1, 1}) {
      sprite(boss).silhouette(on, base.x() + side, base.y(), Ink.CORAL);
      sprite(boss).silhouette(on, base.x(), base.y() + side, Ink.CORAL);
    }
  }

  /** Returns whether a boss or an obstacle stands in front of Lily, or a blast surrounds her. */
  static boolean isHardToSee(LilyView view, BattleView battle) {
    Vec lily = view.lily().position();
    ActorView boss = battle.boss().actor();
    return hides(sprite(boss), boss.position(), lily, 0)
        || view.arena().obstacles().stream()
            .anyMatch(obstacle -> hides(
                Art.SPRITES.get(obstacle.kind(), "crate").at(0),
                obstacle.footprint().center(),
                lily,
                8))
        || battle.strikes().stream()
            .anyMatch(strike -> strike.isActive() && strike.shape().touches(lily, 14));
  }

  private static boolean hides(Sprite sprite, Vec feet, Vec lily, int rowsToSpare) {
    Vec apart = feet.minus(lily);
    return apart.y() >= 0
        && apart.y() < sprite.height() - rowsToSpare
        && Math.abs(apart.x()) < sprite.width() / 2.0 + 2;
  }

  /** Draws Lily over whatever is there, in a light rim and a dark one. */
  static void drawInFront(Canvas on, ActorView lily, double clock, Paint tint) {
    Vec base = base(lily, clock);
    for (int reach = 2; reach > 0; reach--) {
      Ink rim = reach == 2 ? Ink.BLACK : Ink.ICE;
      for (int side : new int[] {-reach, reach}) {
        sprite(lily).silhouette(on, base.x() + side, base.y(), rim);
        sprite(lily).silhouette(on, base.x(), base.y() + side, rim);
      }
    }
    draw(on, lily, clock, tint);
  }

  /** Returns where the sprite stands, which for those who float is above their shadow. */
  static Vec base(ActorView actor, double clock) {
    boolean floats =
        FLOATING.contains(actor.look()) && !Set.of("down", "stunned").contains(actor.pose());
    double hop = actor.pose().equals("cheer") ? 3 * Math.abs(Math.sin(ticks(actor) / 8)) : 0;
    return actor
        .position()
        .plus(new Vec(0, 3 - hop - (floats ? 3 + 1.5 * Math.sin(clock / 18) : 0)));
  }

  static void drawShadow(Canvas on, ActorView actor) {
    Shapes.ellipse(
        on,
        actor.position().x(),
        actor.position().y() + 1,
        Math.min(10, sprite(actor).width() * 0.36),
        2,
        Shading.SHADE);
  }

  static void drawShadow(Canvas on, Obstacle obstacle) {
    Box box = obstacle.footprint();
    Shapes.ellipse(
        on,
        box.center().x(),
        box.bottom() - 1,
        (box.right() - box.left()) / 2 + 3,
        3,
        Shading.SHADE);
  }

  /** Draws an obstacle, repeating a sprite that is narrower than its footprint. */
  static void draw(Canvas on, Obstacle obstacle, double clock) {
    Box box = obstacle.footprint();
    Sprite sprite = Art.SPRITES.get(obstacle.kind(), "crate").at(clock);
    double width = box.right() - box.left();
    double depth = box.bottom() - box.top();
    int columns = (int) Math.max(1, Math.round(width / sprite.width()));
    int rows = (int) Math.max(1, Math.round(depth / 10));
    for (int row = 1; row <= rows; row++) {
      for (int column = 0; column < columns; column++) {
        on.stand(
            sprite,
            box.left() + width * (column + 0.5) / columns,
            box.top() + depth * row / rows + 1);
      }
    }
  }

  /** Draws an actor and what it carries, with a paint laid over the body. */
  static void draw(Canvas on, ActorView actor, double clock, Paint tint) {
    Vec base = base(actor, clock);
    Sprite sprite = sprite(actor);
    boolean weaponBehind = actor.facing().y() < -0.3;
    if (weaponBehind) {
      drawWeapon(on, actor, base, clock);
    }
    on.stand(sprite, base.x(), base.y());
    sprite.silhouette(on, base.x(), base.y(), tint);
    if (!weaponBehind) {
      drawWeapon(on, actor, base, clock);
    }
    if (actor.pose().equals("stunned")) {
      for (int i = 0; i < 3; i++) {
        double angle = clock / 9 + i * Shapes.TURN / 3;
        on.centre(
            Art.SPRITES.get("dizzy").at(clock + 4 * i),
            base.x() + 9 * Math.cos(angle),
            base.y() - sprite.height() + 3 * Math.sin(angle));
      }
    }
  }

  private static void drawWeapon(Canvas on, ActorView actor, Vec base, double clock) {
    String pose = actor.pose();
    int side = actor.facing().x() < 0 ? -1 : 1;
    double facing = Space.angle(actor.facing());
    double level = side < 0 ? Math.PI : 0;
    boolean limp = Set.of("down", "stunned", "hurt").contains(pose);
    switch (actor.look()) {
      case "hunter" -> {
        boolean aiming = pose.equals("aim") || pose.equals("attack");
        double kick = pose.equals("attack") ? Math.max(0, 1 - ticks(actor) / 14) : 0;
        double angle = aiming ? facing - side * 0.5 * kick : level + side * (limp ? 0.3 : -0.9);
        Art.SPRITES
            .still("rifle")
            .drawTurned(on, base.x() + side * 4, base.y() - (limp ? 6 : 10), 6, angle);
      }
      case "merc" -> {
        double angle = switch (pose) {
          case "windup", "roar" -> facing - side * Math.min(2.3, 1.2 + ticks(actor) / 12);
          case "attack" -> facing + side * Math.min(1.5, ticks(actor) / 2 - 1.5);
          case "dash", "aim" -> facing;
          default -> level + side * (limp ? 0.2 : -1.1);
        };
        Art.SPRITES
            .still("greatsword")
            .drawTurned(on, base.x() + side * 8, base.y() - (limp ? 6 : 11), 4, angle);
      }
      case "witch" ->
        on.stand(
            Art.SPRITES.get("staff").at(clock),
            base.x() + side * 9,
            base.y() - (pose.equals("cast") ? 7 : 0));
      default -> {}
    }
  }

  /** A spinning figure turns to face each way in turn. */
  private static Vec facing(ActorView actor) {
    return actor.pose().equals("spin")
        ? actor.facing().rotated(45 * Math.min(16, ticks(actor)))
        : actor.facing();
  }

  private static double ticks(ActorView actor) {
    return actor.poseSeconds() * TICKS_PER_SECOND;
  }
}
