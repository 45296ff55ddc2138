package dev.tickstate.demo.superjack;

import static dev.tickstate.superjack.Player.ONE;
import static dev.tickstate.superjack.Player.TWO;

import dev.tickstate.fsm.Engine;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Position;
import dev.tickstate.superjack.Superjack;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A position that lasts one turn and teaches one idea. On the player's turn it must be won. */
enum Lesson {
  ATTACK,
  BLOCK,
  CHARGE,
  FIREBALL,
  MINE,
  EQUIP,
  SUPERJACK,
  ROYALS,
  STRAIGHT;

  Superjack start(Engine engine) {
    Position table = Superjack.position();
    Position set = switch (this) {
      case ATTACK -> table.life(TWO, 5).creatures(ONE, "QH KS");
      case BLOCK ->
        table
            .turn(1, TWO)
            .phase(Phase.DEFEND)
            .life(ONE, 3)
            .creatures(ONE, "JH")
            .creatures(TWO, "KS QC")
            .attacking(TWO, "KS QC");
      case CHARGE -> table.life(TWO, 1).hand(ONE, "7H JH").gems(ONE, "6D").creatures(TWO, "KS");
      case FIREBALL -> table.life(TWO, 3).gems(ONE, "2S").creatures(ONE, "KH").creatures(TWO, "QS");
      case MINE -> table.life(TWO, 1).hand(ONE, "AS").gems(ONE, "4C");
      case EQUIP -> table.life(TWO, 3).gems(ONE, "4S 4C 5H 5D").creatures(ONE, "JD");
      case SUPERJACK -> table.life(TWO, 5).creatures(ONE, "JH+JD+JS JC").creatures(TWO, "KC");
      case ROYALS ->
        table
            .life(TWO, 3)
            .creatures(ONE, "JH QD KH KS")
            .creatures(TWO, "KC")
            .untrained(ONE, "JH QD KH");
      case STRAIGHT ->
        table
            .life(TWO, 3)
            .gems(ONE, "2S 3C 4S 5S 6C 7S")
            .creatures(ONE, "KD")
            .creatures(TWO, "JH+JD+JS+JC");
    };
    return set.turnLimit(1).start(engine);
  }

  boolean isSolvedBy(Superjack ended) {
    return this == BLOCK
        ? ended.winner().isEmpty()
        : ended.winner().filter(ONE::equals).isPresent();
  }

  int number() {
    return List.of(values()).indexOf(this) + 1;
  }

  Optional<Lesson> next() {
    return Arrays.stream(values()).filter(other -> other.compareTo(this) > 0).findFirst();
  }
}
