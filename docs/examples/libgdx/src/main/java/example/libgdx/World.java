package example.libgdx;

import dev.tickstate.fsm.Crowd;
import dev.tickstate.fsm.Inspectable;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.MachineView;
import dev.tickstate.fsm.files.LiveCharts;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.world.Adapter;
import dev.tickstate.fsm.world.Fields;
import dev.tickstate.fsm.world.GameWorld;
import dev.tickstate.fsm.world.Saved;
import dev.tickstate.fsm.world.Timed;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.MenuFile;
import example.libgdx.HeroChart.Cue;
import example.libgdx.HeroChart.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** One night's rules. Nothing here draws. The shop reads and changes these very fields. */
final class World implements Saved, Timed, Inspectable {
  final Level level;
  final GameWorld state = GameWorld.create(0);
  final MenuSystem menus = new MenuSystem();
  final Hero hero = new Hero(this);
  final List<Body> coins = new ArrayList<>();
  final transient List<Body> stalls = new ArrayList<>();
  final Machine<Mode, Cue, Hero> machine = state.machine("hero", HeroChart.HERO, hero);
  final transient Foes foes;
  final Crowd<Lamp.Mode, Void, Lamp> lamps;
  private final Adapter<Body> coinAdapter = Adapter.of(() -> new Body(this, 0, 0));
  transient BiConsumer<Effect, Body> audience = (effect, where) -> {};
  String name;
  int lampsLit;

  World(Level level, MenuFile shop, LiveCharts<Foe> enemies, String name) {
    this.level = level;
    this.name = name;
    foes = new Foes(this, enemies);
    lamps = state.crowd("lamps", Lamp.LIFE, () -> new Lamp(this, 0, 0));
    state.add("night", this);
    state.add("shop", menus);
    menus.keys().bindNumber("coins", () -> hero.coins, left -> hero.coins = (int) left);
    menus.keys().bindNumber("max_hearts", () -> hero.maxHearts, to -> hero.maxHearts = (int) to);
    menus.keys().bindNumber("lamps", () -> lampsLit);
    menus.actions().function("heal", hero::heal);
    shop.menus().forEach(menus::add);
    hero.returnToLamp();
    level.each('g', (x, y) -> foes.spawn(new Foe(this, x, y, false)));
    level.each('m', (x, y) -> foes.spawn(new Foe(this, x, y, true)));
    level.each('L', (x, y) -> lamps.spawn(new Lamp(this, x, y)));
    level.each('o', (x, y) -> coins.add(new Body(this, x, y + 3)));
    level.each('S', (x, y) -> stalls.add(new Body(this, x, y)));
  }

  @Override
  public void fields(Fields f) {
    name = f.of("name", name);
    lampsLit = f.of("lampsLit", lampsLit);
    f.list("coins", coins, coinAdapter);
  }

  @Override
  public List<MachineView<?, ?>> machines() {
    return List.of();
  }

  @Override
  public void inspect(Inspection inspection) {
    foes.showGuests(inspection);
  }

  void play(Input input) {
    hero.steering = (input.held(Action.RIGHT) ? 1 : 0) - (input.held(Action.LEFT) ? 1 : 0);
    hero.holdsJump = input.held(Action.JUMP);
    // A press that comes a little early is kept until the hero can act on it.
    if (input.pressed(Action.JUMP)) {
      machine.offer(Cue.JUMP, 8);
    }
    if (input.pressed(Action.SWING)) {
      machine.offer(Cue.SWING, 10);
    }
    state.tick();
  }

  /** It comes after the hero, the foes and the lamps have moved. */
  @Override
  public void tick(Duration step) {
    foes.tick();
    foes.send(this::collide, Foe.STRUCK, 2);
    coins.removeIf(this::collect);
    boolean atStall = stalls.stream().anyMatch(stall -> stall.isNear(hero, 26, 12));
    if (atStall && !menus.menu("mabel").isEnabled()) {
      show(Effect.GREETING, hero);
    }
    menus.menu("mabel").setEnabled(atStall);
  }

  /** Returns whether the hero has bounced off it. */
  private boolean collide(Foe foe) {
    if (foe.pose == Foe.Pose.STUNNED) {
      return false;
    } else if (foe.isNear(hero, 11, 12) && hero.y > foe.y + 3 && machine.send(Cue.BOUNCE)) {
      return true;
    } else if (foe.isNear(hero, 8, 9)) {
      machine.send(Cue.HIT, foe);
    }
    return false;
  }

  /** A coin that has once been drawn to the hero keeps coming. */
  private boolean collect(Body coin) {
    if (coin.vx != 0 || coin.vy != 0 || coin.isNear(hero, 14, 18)) {
      coin.headFor(hero, 3);
      coin.x += coin.vx;
      coin.y += coin.vy;
    }
    boolean reached = coin.isNear(hero, 6, 8);
    if (reached) {
      hero.coins++;
      show(Effect.COIN, coin);
    }
    return reached;
  }

  void dropCoin(Body from) {
    Body coin = new Body(this, from.x, from.y);
    coin.vy = 1;
    coins.add(coin);
  }

  boolean isDawn() {
    return lamps.count(Lamp.Mode.LIT) == lamps.size();
  }

  boolean owns(String item) {
    return menus.keys().isActivated(item);
  }

  long ticks() {
    return state.ticks();
  }

  String time() {
    long ticks = ticks();
    return ticks / 3600 + ":" + ticks / 600 % 6 + ticks / 60 % 10;
  }

  void show(Effect effect, Body where) {
    audience.accept(effect, where);
  }
}
