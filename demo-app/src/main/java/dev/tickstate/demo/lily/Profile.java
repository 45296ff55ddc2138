package dev.tickstate.demo.lily;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.lily.LilyProgress;
import java.util.Optional;

/** The player's two files: the quest's progress and the best scores. */
final class Profile {
  private final Texts texts;
  private final ResilientSave<LilyProgress> progressFile;
  private final ResilientSave<Bests> bestsFile;
  private LilyProgress progress;
  private Bests bests;

  Profile(Services services, Texts texts) {
    this.texts = texts;
    progressFile = services.stored("lily/progress.json", LilyProgress.format());
    bestsFile = services.stored("lily/bests.json", Bests.FORMAT);
    progress = progressFile.load().orElse(LilyProgress.none());
    bests = bestsFile.load().orElse(Bests.NONE);
  }

  LilyProgress progress() {
    return progress;
  }

  void keep(LilyProgress reached) {
    progress = reached;
    progressFile.save(reached);
  }

  /** Starts a new quest. The file keeps the old one until the new one has got somewhere. */
  void forgetProgress() {
    progress = LilyProgress.none();
  }

  /** Returns the best score in a few words, or nothing if the challenge was never won. */
  String best(String challenge) {
    return bests.of(challenge).map(texts::score).orElse("");
  }

  /** Notes a win, and returns the line that compares it with the earlier ones. */
  String noteWin(String challenge, Score score) {
    Optional<Score> before = bests.of(challenge);
    bests = bests.with(challenge, score);
    bestsFile.save(bests);
    return before
        .map(old -> texts.ui(
            score.ticks() < old.ticks()
                ? "best.time"
                : score.hits() < old.hits() ? "best.hits" : "best",
            texts.score(old)))
        .orElse(texts.ui("best.first"));
  }
}
