package dev.tickstate.demo.lily;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.lily.Screens.Event;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.Rank;
import java.util.Optional;

/** What a won fight ends on: its time, hits and rank, and what to aim for next. */
final class ResultCard {
  private static final int MIDDLE = Art.WIDTH / 2;

  final Choices choices;
  private final Texts texts;
  private final Boss boss;
  private final Score score;
  private final Rank rank;
  private final String verdict;
  private final String news;

  ResultCard(LilyScene scene, Boss boss, Score score, String verdict, Runnable goOn) {
    this.texts = scene.texts;
    this.boss = boss;
    this.score = score;
    this.rank = score.rank(boss);
    this.verdict = verdict;
    boolean earned = scene.profile.hasEarnedRematch(boss);
    // Leaving the quest here would lose the cutscene that follows its fight.
    Optional<Boss> offer = earned && !scene.isInQuest() ? boss.rematch() : Optional.empty();
    String opened = offer.isPresent() ? "rematch.open" : "rematch.where";
    this.news = Boss.shipped().contains(boss) ? texts.ui(earned ? opened : "rematch.closed") : "";
    this.choices = new Choices(
        scene.services,
        246,
        58,
        page -> {
          page.action("lily.ui.goOn", goOn).action("lily.ui.again", () -> scene.send(Event.AGAIN));
          offer.ifPresent(next -> page.action("lily.ui.rematch", () -> scene.playOnce(() -> next)));
        },
        goOn);
  }

  void draw(Canvas on) {
    on.fill(Shading.SHADE);
    Shapes.panel(on, 13, 21, Art.WIDTH - 26, 138, Ink.BLACK, Ink.BLACK);
    Shapes.panel(on, 14, 22, Art.WIDTH - 28, 136, Ink.GOLD, Ink.NIGHT);
    Art.FONT.headline(on, texts.name(boss.title()), MIDDLE, 30, 2, Ink.ORANGE);
    Ink ink = switch (rank) {
      case S -> Ink.GOLD;
      case A -> Ink.PINK;
      case B -> Ink.CYAN;
      case C -> Ink.PALE;
    };
    Art.FONT.centred(on, texts.ui("rank"), 52, 54, Ink.GREY);
    Art.FONT.headline(on, rank.name(), 52, 66, 5, ink);
    Art.FONT.centred(on, texts.ui("time"), 118, 62, Ink.GREY);
    Art.FONT.headline(on, score.time(), 118, 75, 2, Ink.PALE);
    Art.FONT.centred(on, texts.ui("taken"), 174, 62, Ink.GREY);
    Art.FONT.headline(on, Long.toString(score.hits()), 174, 75, 2, Ink.PALE);
    choices.draw(on);
    Art.FONT.centred(on, verdict, MIDDLE, 115, Ink.CREAM);
    Art.FONT.centred(on, nextGoal(), MIDDLE, 128, Ink.WHITE);
    Art.FONT.centred(on, news, MIDDLE, 141, Ink.PETAL);
  }

  private String nextGoal() {
    return switch (rank) {
      case S -> texts.ui("goal.reached");
      case A -> texts.goal(Rank.S, boss);
      case B, C -> texts.goal(Rank.A, boss);
    };
  }
}
