package dev.tickstate.kroz.internal.play;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.kroz.Animation;
import dev.tickstate.kroz.Effect;
import dev.tickstate.kroz.KrozEvent;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.Outcome;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.dungeon.Tile;
import dev.tickstate.kroz.internal.format.LevelPlan;
import dev.tickstate.kroz.internal.format.SetPlan;
import dev.tickstate.kroz.internal.format.Variant;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;

/** Builds levels, and leads from one to the next. */
final class Levels {
  /** One in how many of each tile starts out looking like a pouch. */
  private static final ImmutableMap<Tile, Integer> MYSTERY_ODDS =
      Maps.immutableEnumMap(ImmutableMap.of(
          Tile.CHEST,
          20,
          Tile.SLOW_SPELL,
          35,
          Tile.KEY,
          25,
          Tile.SPEED_SPELL,
          10,
          Tile.POWER_RING,
          15,
          Tile.BOMB,
          40,
          Tile.QUAKE,
          15,
          Tile.WALL_HIDING_TRAP,
          20));

  private Levels() {}

  static Run firstLevel(long seed, KrozSettings settings, Queue<KrozEvent> events) {
    var random = new SeededRandom(seed);
    var set = (SetPlan) settings.set();
    var entrance = (Entrance) settings
        .singleLevel()
        .orElseGet(() -> Entrance.fresh(1, settings.difficulty(), settings.startingStock()));
    var run =
        new Run(settings, random, entrance, entrance.stock(), build(set, entrance, random), events);
    open(run);
    return run;
  }

  static void takeStairs(Run run) {
    int number = run.level.number();
    int last = run.set.levelCount();
    run.queues.clear();
    run.lastFinished = run.entrance;
    run.emit(KrozEvent.Kind.LEVEL_FINISHED, Tile.STAIRS, run.field.player());
    run.animate(Animation.Kind.STAIRS, Tile.STAIRS);
    if (run.settings.singleLevel().isPresent()) {
      run.purse.score(number + 1);
      run.outcome = Outcome.LEVEL_FINISHED;
      run.say(
          Prompt.Kind.VICTORY,
          "victory.level",
          Tile.STAIRS,
          number,
          run.purse.toStock().score());
    } else if (number == last) {
      win(run);
    } else {
      run.nextLevel = run.settings.isMixUp() ? run.random.between(2, last) : number + 1;
      run.purse.score(run.nextLevel);
    }
  }

  private static void win(Run run) {
    int bonus = run.purse.toStock().victoryBonus();
    run.purse.scoreVictory();
    run.outcome = Outcome.WON;
    run.emit(KrozEvent.Kind.WON);
    run.animate(Animation.Kind.VICTORY, Tile.STAIRS);
    run.say(
        Prompt.Kind.VICTORY,
        "victory.game",
        Tile.STAIRS,
        bonus,
        run.purse.toStock().score());
  }

  static void nextLevel(Run run) {
    run.hints = run.hints.forNextLevel();
    run.entrance = new Entrance(
        run.nextLevel,
        run.settings.difficulty(),
        run.purse.toStock(),
        run.field.player(),
        run.hints);
    run.level = run.set.level(run.nextLevel);
    run.nextLevel = 0;
    run.field = build(run.set, run.entrance, run.random);
    run.surroundings = new Surroundings(run.level);
    for (Effect effect : EnumSet.complementOf(EnumSet.of(Effect.FREEZE))) {
      run.setTicksLeft(effect, 0);
    }
    open(run);
  }

  private static void open(Run run) {
    for (Breed breed : Breed.ALL) {
      run.field.set(breed).countdown = run.level.firstTimer(breed.column());
    }
    run.queues.stride = 0;
    run.queues.skipTime = run.settings.pace().skipTime();
    run.emit(KrozEvent.Kind.LEVEL_STARTED);
    run.say(Prompt.Kind.LEVEL_START, "level.start", null, run.level.number());
  }

  private static Field build(SetPlan set, Entrance entrance, SeededRandom random) {
    LevelPlan level = set.level(entrance.level());
    Field field =
        level.isRandom() ? scatter(level, entrance.cell(), random) : draw(level, set.variant());
    for (int cell = 0; cell < Cells.COUNT; cell++) {
      Tile tile = field.get(cell);
      Integer odds = MYSTERY_ODDS.get(tile);
      if (level.hides(tile)) {
        field.setVeil(cell, Field.Veil.HIDDEN);
      } else if (odds != null && random.chance(1, odds)) {
        field.setVeil(cell, Field.Veil.MYSTERY);
      }
    }
    return field;
  }

  private static Field draw(LevelPlan level, Variant variant) {
    var field = new Field(level, Cells.at(level.start().orElseThrow()));
    for (int cell = 0; cell < Cells.COUNT; cell++) {
      field.set(cell, variant.tileOf(level.rows().get(Cells.y(cell)).charAt(Cells.x(cell))));
    }
    return field;
  }

  /** Shuffles rather than retries, because the counts may fill every cell. */
  private static Field scatter(LevelPlan level, int cameFrom, SeededRandom random) {
    var field = new Field(level, cameFrom == Cells.NONE ? random.nextInt(Cells.COUNT) : cameFrom);
    List<Integer> free = Ints.asList(field.cellsOf(Tile.FLOOR));
    random.shuffle(free);
    Iterator<Integer> cells = free.iterator();
    for (Tile tile : Tile.values()) {
      for (int placed = 0; placed < level.count(tile); placed++) {
        field.set(cells.next(), tile);
      }
    }
    return field;
  }
}
