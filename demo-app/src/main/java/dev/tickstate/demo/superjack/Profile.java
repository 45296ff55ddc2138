package dev.tickstate.demo.superjack;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.save.ResilientSave;
import java.util.Optional;

/** The player's two files: the unfinished game and the career. */
final class Profile {
  private final ResilientSave<Optional<Duel>> duelFile;
  private final ResilientSave<Career> careerFile;
  private Optional<Duel> unfinished;
  private Career career;

  Profile(Services services) {
    duelFile = services.stored("superjack/game.json", Duel.format(services.engine()));
    careerFile = services.stored("superjack/career.json", Career.FORMAT);
    unfinished =
        duelFile.load().flatMap(duel -> duel).filter(duel -> !duel.game().isOver());
    career = careerFile.load().orElse(Career.NEW);
  }

  Optional<Duel> unfinished() {
    return unfinished;
  }

  Career career() {
    return career;
  }

  /** Returns whether the player has neither solved a lesson nor played a turn of a game. */
  boolean isNewcomer() {
    return career.tallies().isEmpty()
        && unfinished.filter(duel -> duel.game().view().turn() > 0).isEmpty();
  }

  void keep(Duel duel) {
    unfinished = Optional.of(duel).filter(any -> !duel.game().isOver());
    duelFile.save(unfinished);
  }

  void keep(Career changed) {
    career = changed;
    careerFile.save(career);
  }
}
