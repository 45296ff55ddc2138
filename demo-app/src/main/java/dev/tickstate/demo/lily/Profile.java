package dev.tickstate.demo.lily;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.lily.LilyProgress;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.Rank;
import java.util.List;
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

  Optional<Rank> rank(Boss boss) {
    return bests.rank(boss);
  }

  boolean hasEarnedRematch(Boss first) {
    return rank(first).filter(Rank::opensRematch).isPresent();
  }

  long beaten() {
    return LilyAttraction.BOSSES.stream().filter(progress::hasBeaten).count();
  }

  Standing standing() {
    int all = Boss.shipped().size();
    String quest = texts.ui("standing.quest", beaten(), all);
    List<String> ranks = Boss.shipped().stream()
        .map(boss -> rank(boss).map(Rank::name).orElse("-"))
        .toList();
    long rematches =
        LilyAttraction.REMATCHES.stream().filter(id -> bests.of(id).isPresent()).count();
    boolean begun = !progress.equals(LilyProgress.none());
    return new Standing(
        beaten() == 0 && ranks.stream().allMatch("-"::equals)
            ? List.of()
            : List.of(
                quest,
                texts.ui("standing.ranks", String.join(" ", ranks)),
                texts.ui("standing.rematches", rematches, all)),
        begun && beaten() < all ? Optional.of(texts.ui("standing.garden")) : Optional.empty());
  }

  /** Notes a win, and returns the line that compares it with the earlier ones. */
  String noteWin(Boss boss, Score score) {
    return note(boss.id(), score, bests.with(boss, score));
  }

  String noteRush(Score score) {
    return note(Bests.RUSH, score, bests.with(Bests.RUSH, score));
  }

  private String note(String challenge, Score score, Bests next) {
    Optional<Score> before = bests.of(challenge);
    bests = next;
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
