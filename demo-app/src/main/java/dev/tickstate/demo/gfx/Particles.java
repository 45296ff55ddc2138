package dev.tickstate.demo.gfx;

import dev.tickstate.fsm.sim.SeededRandom;
import java.util.ArrayDeque;
import java.util.Deque;

/** Short-lived decoration. It has a random generator of its own and never touches the game's. */
public final class Particles {
  private static final int LIMIT = 400;

  /** Draws one particle. */
  @FunctionalInterface
  public interface Look {
    /** Draws it at an age from 0, when new, to 1. */
    void draw(Canvas on, double x, double y, double age);
  }

  private static final class Particle {
    final Look look;
    final double life;
    double x;
    double y;
    double speedX;
    double speedY;
    double drag = 1;
    double gravity;
    double lived;

    Particle(Look look, double x, double y, double life) {
      this.look = look;
      this.x = x;
      this.y = y;
      this.life = life;
    }
  }

  private final Deque<Particle> live = new ArrayDeque<>();
  private final SeededRandom random = new SeededRandom(7);

  /** Returns a speck that shrinks and darkens. */
  public static Look speck(Ink ink) {
    return (on, x, y, age) -> {
      int size = age < 0.55 ? 2 : 1;
      on.fill(
          Canvas.snap(x),
          Canvas.snap(y),
          size,
          size,
          age < 0.2 ? ink.lighter() : age < 0.8 ? ink : ink.darker());
    };
  }

  /** Returns a leaf or petal that sways and tumbles. */
  public static Look flake(Ink ink) {
    return (on, x, y, age) -> {
      double sway = Math.sin(y / 7);
      on.fill(
          Canvas.snap(x + 3 * sway), Canvas.snap(y), sway > 0 ? 2 : 1, sway > -0.5 ? 1 : 2, ink);
    };
  }

  /** Returns a cloud that swells and thins out. */
  public static Look puff(Ink ink, double radius) {
    return (on, x, y, age) ->
        Shapes.disc(on, x, y, radius * (0.5 + age / 2), ink.dithered(1.2 - age));
  }

  /** Returns a ring that races outwards. */
  public static Look ripple(Ink ink, double radius) {
    return (on, x, y, age) -> Shapes.ring(
        on,
        x,
        y,
        radius * Math.sqrt(0.1 + age * 0.9),
        age < 0.4 ? 2 : 1,
        ink.dithered(2 - 2 * age));
  }

  /** Returns a four-pointed flash. */
  public static Look glint(Ink ink, double radius) {
    return (on, x, y, age) -> {
      double arm = radius * (1 - age);
      Shapes.ellipse(on, x, y, arm, 0, ink);
      Shapes.ellipse(on, x, y, 0, arm, ink);
      Shapes.disc(on, x, y, arm / 4, ink.lighter());
    };
  }

  /** Adds one that stays where it is. */
  public void add(Look look, double x, double y, double life) {
    drift(look, x, y, 0, 0, life);
  }

  /** Adds one that keeps its speed. */
  public void drift(Look look, double x, double y, double speedX, double speedY, double life) {
    Particle particle = new Particle(look, x, y, life);
    particle.speedX = speedX;
    particle.speedY = speedY;
    live.add(particle);
    if (live.size() > LIMIT) {
      live.remove();
    }
  }

  /** Throws several in all directions; they slow down and sink. */
  public void burst(Look look, double x, double y, int count, double speed, double life) {
    for (int i = 0; i < count; i++) {
      double angle = between(0, Shapes.TURN);
      double push = speed * between(0.35, 1);
      drift(look, x, y, Math.cos(angle) * push, Math.sin(angle) * push, life * between(0.6, 1.2));
      live.getLast().drag = 0.92;
      live.getLast().gravity = 0.02;
    }
  }

  public double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  /** Moves them on by a part of a tick, or a whole one. */
  public void advance(double ticks) {
    for (Particle each : live) {
      double kept = 1 - (1 - each.drag) * ticks;
      each.speedX *= kept;
      each.speedY = each.speedY * kept + each.gravity * ticks;
      each.x += each.speedX * ticks;
      each.y += each.speedY * ticks;
      each.lived += ticks;
    }
    live.removeIf(each -> each.lived >= each.life);
  }

  public void draw(Canvas on) {
    live.forEach(each -> each.look.draw(on, each.x, each.y, each.lived / each.life));
  }

  public void clear() {
    live.clear();
  }
}
