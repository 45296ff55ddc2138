package example.libgdx;

import com.badlogic.gdx.graphics.g2d.Batch;
import example.libgdx.HeroChart.Mode;

/**
 * Draws everyone in the world. A pose is read from the state, and its timing from the state's age.
 */
record Cast(Sprites sprites, Batch batch, World world, long ticks) {
  private static final int FIRELIGHT = 0xFF9B45;

  void draw() {
    for (Body stall : world.stalls) {
      sprites.stand(batch, "stall", stall.x, stall.y, 1, 1);
      sprites.glow(batch, stall.x - 9, stall.y + 14, 36, FIRELIGHT, 0.5);
    }
    world.lamps.forEach(this::drawLamp);
    for (Body coin : world.coins) {
      double turn = Math.max(0.34, Math.abs(Math.cos(ticks / 14.0 + coin.x / 40)));
      sprites.stand(batch, "coin", coin.x, coin.y, turn, 1);
    }
    world.foes.forEach(this::drawFoe);
    if (world.machine.isIn(Mode.ALIVE)) {
      drawHero(world.hero);
    }
  }

  private void drawLamp(Lamp lamp, long id) {
    double caught = switch (world.lamps.member(id).state()) {
      case DARK -> 0;
      case KINDLING -> (world.lamps.member(id).ticksInState() + 1.0) / Lamp.KINDLING_TICKS;
      case FLARING, LIT -> 1;
    };
    sprites.fill(batch, lamp.x - 3, lamp.y + 20, 6, 5, Sprites.mix(0x77708F, 0xFFE27A, caught), 1);
    sprites.stand(batch, "lamp", lamp.x, lamp.y, 1, 1);
    if (caught > 0) {
      sprites.stand(batch, "flame", lamp.x, lamp.y + 20, ticks / 8 % 2 == 0 ? 1 : -1, 1);
      float radius = (float) (30 + 70 * caught + 3 * Math.sin(ticks / 6.0));
      sprites.glow(batch, lamp.x, lamp.y + 22, radius, FIRELIGHT, 0.75);
    }
    if (world.lamps.isIn(id, Lamp.Mode.KINDLING)) {
      sprites.fill(batch, lamp.x - 16, lamp.y + 33, 32, 4, 0x17142E, 1);
      sprites.fill(batch, lamp.x - 15, lamp.y + 34, Math.ceil(30 * caught), 2, 0xFFE27A, 1);
    } else if (world.lamps.isIn(id, Lamp.Mode.FLARING)) {
      double fading = 1 - (double) world.lamps.member(id).ticksInState() / Lamp.FLARING_TICKS;
      sprites.glow(batch, lamp.x, lamp.y + 22, 2 * Lamp.RADIUS, 0xFFE9B0, fading * fading);
    } else if (caught == 0) {
      sprites.glow(batch, lamp.x, lamp.y + 22, 22, 0x8FA8FF, 0.4 + 0.2 * Math.sin(ticks / 15.0));
    }
  }

  private void drawFoe(Foe foe) {
    boolean warning = foe.pose == Foe.Pose.WARNING;
    double x = foe.x + (warning ? ticks / 2 % 2 * 2 - 1 : 0);
    int facing = world.hero.x < foe.x ? -1 : 1;
    if (warning) {
      sprites.glow(batch, foe.x, foe.y + 4, 18, 0xFF3040, 0.9);
    }
    Sprites.tint(batch, warning ? 0xFF9C9C : 0xFFFFFF, foe.pose == Foe.Pose.STUNNED ? 0.5 : 1);
    if (foe.flies) {
      sprites.stand(
          batch, (ticks + foe.temper) / 5 % 2 == 0 ? "moth" : "mothdown", x, foe.y, facing, 1);
    } else {
      double stretch = switch (foe.pose) {
        case WARNING -> 0.7;
        case LEAPING -> 1.25;
        default -> 1 + 0.08 * Math.sin(ticks / 9.0 + foe.temper);
      };
      sprites.stand(batch, "gloom", x, foe.y, facing / stretch, stretch);
    }
    Sprites.tint(batch, 0xFFFFFF, 1);
  }

  private void drawHero(Hero hero) {
    boolean running = Math.abs(hero.vx) > 0.4;
    boolean striding = running && world.ticks() / 6 % 2 == 0;
    String legs =
        world.machine.isIn(Mode.AIR) ? "leap" : striding ? "stride" : running ? "step" : "stand";
    boolean flickers =
        world.machine.isIn(Mode.SHIELDED) && world.ticks() > 80 && world.ticks() / 4 % 2 == 0;
    Sprites.tint(batch, 0xFFFFFF, flickers ? 0.35 : 1);
    sprites.stand(batch, legs, hero.x, hero.y, hero.facing, 1);
    sprites.stand(batch, "hero", hero.x, hero.y + (striding ? 2 : 3), hero.facing, 1);
    drawPole(hero);
  }

  /** The pole rests upright, and a strike sweeps it from overhead to the ground with a trail. */
  private void drawPole(Hero hero) {
    boolean striking = world.machine.isIn(Mode.STRIKE);
    double angle =
        world.machine.isIn(Mode.RECOVER) ? -0.3 + world.machine.ticksIn(Mode.RECOVER) * 0.2 : 1.3;
    double length = hero.reach() * (striking ? 1 : 0.6);
    double handX = hero.x + 3 * hero.facing;
    double handY = hero.y + 6;
    if (striking) {
      angle = Math.max(-0.3, 1.3 - world.machine.ticksIn(Mode.STRIKE) * 0.4);
      for (double past = angle; past < 1.8; past += 0.04) {
        double x = handX + Math.cos(past) * (length - 2) * hero.facing;
        sprites.fill(
            batch,
            x - 1,
            handY + Math.sin(past) * (length - 2),
            3,
            3,
            0xFFE27A,
            0.6 - (past - angle) / 4);
      }
    }
    double dx = Math.cos(angle) * hero.facing;
    double dy = Math.sin(angle);
    for (int along = -4; along < length; along++) {
      sprites.fill(batch, handX + dx * along, handY + dy * along, 1, 1, 0xD9A066, 1);
    }
    sprites.stand(
        batch,
        "flame",
        handX + dx * length,
        handY + dy * length - 1,
        ticks / 7 % 2 == 0 ? 1 : -1,
        1);
    sprites.glow(batch, handX + dx * length, handY + dy * length, 44, FIRELIGHT, 0.45);
  }
}
