package dev.tickstate.demo.lily;

import com.google.common.primitives.Ints;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Ink;
import dev.tickstate.demo.gfx.Shading;
import dev.tickstate.lily.GameConfiguration;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.view.ActorView;
import dev.tickstate.lily.view.BattleView;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Draws everything that is written over the game: health, hints, banners, prompts and speech. */
final class Hud {
  private static final int MIDDLE = Art.WIDTH / 2;
  private static final int LETTERBOX = 11;
  private static final int NAME_TICKS = 50;
  private static final int LEGEND_TICKS = 300;
  private static final int WALKING_LEGEND_TICKS = 60;
  private static final int LEGEND_TOP = 16;
  private static final int ADVICE_TICKS = 150;
  private static final Set<String> PARRYABLE =
      Set.of("ball", "bolt", "dive", "orb", "spear", "sweep");
  private static final int BANNER_TICKS = 8;
  private static final int RESULT_HEIGHT = 40;
  private static final int VERDICT_HEIGHT = 11;
  private static final List<Integer> RESULT_TOPS = List.of(42, 122, 82, 18);
  private static final int FIGURE_HEIGHT = 28;
  private static final String GAP = "     ";

  final Stopwatch stopwatch = new Stopwatch();
  private final Texts texts;
  private final Function<Stopwatch, Score> clock;
  private final Gauges gauges;
  private String verdict = "";
  private int letterbox;
  private int fights;
  private int fightTicks;
  private int resultTicks;
  private int ticksWalked;
  private int adviceLeft;
  private boolean resultHidden;

  Hud(Texts texts, Function<Stopwatch, Score> clock) {
    this.texts = texts;
    this.clock = clock;
    this.gauges = new Gauges(texts);
  }

  /** Adds a line to the result of the fight that has just been won. */
  void announce(String line) {
    verdict = line;
  }

  /** Takes the banner of a victory away, for the card that follows it. */
  void hideResult() {
    resultHidden = true;
  }

  void update(LilyView view, List<LilyEvent> events) {
    letterbox = Ints.constrainToRange(
        letterbox + (view.isIn(GameConfiguration.State.CUTSCENE) ? 1 : -1), 0, LETTERBOX);
    if (events.stream().anyMatch(event -> event.type() == LilyEvent.Type.FIGHT_STARTED)) {
      fights++;
      verdict = "";
      fightTicks = 0;
      resultTicks = 0;
      resultHidden = false;
      adviceLeft = 0;
    }
    boolean punished = view.battle().filter(BattleView::isOffBalance).isPresent()
        && events.stream()
            .anyMatch(event ->
                event.type() == LilyEvent.Type.LILY_HURT && PARRYABLE.contains(event.name()));
    adviceLeft = punished ? ADVICE_TICKS : Math.max(0, adviceLeft - 1);
    switch (view.state()) {
      case FIGHT, PRACTICE -> fightTicks++;
      case VICTORY -> resultTicks++;
      case DEFEAT -> {
        resultTicks++;
        verdict = summary();
      }
      case WORLD -> ticksWalked += view.lily().pose().equals("run") ? 1 : 0;
      default -> {}
    }
    gauges.update(view);
  }

  void draw(Canvas on, LilyView view, Controls controls) {
    view.battle().ifPresent(battle -> drawBattle(on, view, battle, controls));
    on.fill(0, 0, Art.WIDTH, letterbox, Ink.BLACK);
    on.fill(0, Art.HEIGHT - letterbox, Art.WIDTH, letterbox, Ink.BLACK);
    view.bubbles()
        .forEach(bubble -> Bubbles.draw(on, bubble, texts.story(bubble.text()), view.tuning()));
    if (view.isIn(GameConfiguration.State.CUTSCENE)) {
      String prompt = texts.prompt(controls, LilyCommand.CONFIRM, "next")
          + GAP
          + texts.prompt(controls, LilyCommand.SKIP, "skip");
      Art.FONT.draw(
          on, prompt, Art.WIDTH - 4 - Art.FONT.width(prompt), Art.HEIGHT - letterbox + 2, Ink.GREY);
    } else if (view.isIn(GameConfiguration.State.WORLD)) {
      view.nearby().ifPresent(actor -> drawInvitation(on, view.lily(), actor, controls));
      if (ticksWalked < WALKING_LEGEND_TICKS) {
        String legend = legend(controls, LilyCommand.CONFIRM, "talk", LilyCommand.PAUSE, "pause");
        Tags.draw(on, legend, MIDDLE, Art.HEIGHT - Tags.HEIGHT, Ink.PALE);
      }
    }
  }

  private void drawBattle(Canvas on, LilyView view, BattleView battle, Controls controls) {
    gauges.draw(on, view, battle, fightTicks, clock.apply(stopwatch));
    switch (view.state()) {
      case FIGHT -> {
        drawHint(on, battle);
        if (fightTicks < NAME_TICKS) {
          drawBand(on, 44, 24, Math.min(fightTicks, NAME_TICKS - fightTicks));
          Art.FONT.headline(on, texts.name(battle.boss().title()), MIDDLE, 49, 2, Ink.ORANGE);
        }
        if (fights == 1 && fightTicks < LEGEND_TICKS) {
          drawLegend(on, view, controls, LilyCommand.PAUSE, "pause");
        }
      }
      case PRACTICE -> {
        drawHint(on, battle);
        drawLegend(on, view, controls, LilyCommand.SKIP, "leave");
      }
      case VICTORY -> {
        boolean practised = Lesson.of(battle).isPresent();
        drawResult(
            on,
            view,
            texts.ui(practised ? "practised" : "victory"),
            Ink.GOLD,
            practised ? texts.ui("ready") : summary());
      }
      case DEFEAT ->
        drawResult(
            on,
            view,
            texts.ui("defeat"),
            Ink.CORAL,
            texts.prompt(controls, LilyCommand.CONFIRM, "retry")
                + GAP
                + texts.prompt(controls, LilyCommand.SKIP, "giveUp"));
      default -> {}
    }
  }

  /** Names a fight's buttons, unless that would hide Lily's head. */
  private void drawLegend(
      Canvas on, LilyView view, Controls controls, LilyCommand last, String lastAction) {
    if (Figures.top(view.lily()) >= LEGEND_TOP + Tags.HEIGHT) {
      String legend = legend(controls, LilyCommand.ATTACK, "attack", last, lastAction);
      Tags.draw(on, legend, MIDDLE, LEGEND_TOP, Ink.PALE);
    }
  }

  private void drawHint(Canvas on, BattleView battle) {
    if (adviceLeft > 0) {
      Tags.drawAtFoot(on, texts.ui("offBalance"), Ink.CORAL);
    } else {
      battle.hint().ifPresent(hint -> Tags.drawAtFoot(on, texts.story(hint), Ink.CREAM));
    }
  }

  private void drawResult(Canvas on, LilyView view, String headline, Ink ink, String detail) {
    if (resultHidden) {
      return;
    }
    int top = resultTop(view.actors());
    drawBand(on, top, RESULT_HEIGHT + (verdict.isEmpty() ? 0 : VERDICT_HEIGHT), resultTicks);
    if (resultTicks >= BANNER_TICKS) {
      Art.FONT.headline(on, headline, MIDDLE, top + 5, 2, ink);
      Art.FONT.centred(on, detail, MIDDLE, top + 27, Ink.WHITE);
      Art.FONT.centred(on, verdict, MIDDLE, top + 27 + VERDICT_HEIGHT, Ink.CREAM);
    }
  }

  /** Returns the row at which a result's band hides the least of the fighters. */
  static int resultTop(List<ActorView> fighters) {
    return Collections.min(
        RESULT_TOPS,
        Comparator.comparingInt(
            top -> fighters.stream().mapToInt(actor -> rowsHidden(actor, top)).sum()));
  }

  private static int rowsHidden(ActorView actor, int bandTop) {
    int feet = Canvas.snap(actor.position().y());
    // The sprite's own height changes from frame to frame, and the band must hold still.
    int head = feet - FIGURE_HEIGHT;
    return Math.max(0, Math.min(feet, bandTop + RESULT_HEIGHT) - Math.max(head, bandTop));
  }

  /** Draws a dark band that opens from its middle line. */
  private static void drawBand(Canvas on, int top, int height, int age) {
    int open = height * Math.min(age, BANNER_TICKS) / BANNER_TICKS;
    on.fill(0, top + (height - open) / 2, Art.WIDTH, open, Shading.DEEP_SHADE);
  }

  /** Says what the button would do, above the heads of both. */
  private void drawInvitation(Canvas on, ActorView lily, ActorView other, Controls controls) {
    int top = Math.max(2, Math.min(Figures.top(lily), Figures.top(other)) - Tags.HEIGHT);
    Tags.draw(
        on,
        texts.prompt(controls, LilyCommand.CONFIRM, action(other)),
        Canvas.snap(other.position().x()),
        top,
        Ink.CREAM);
  }

  /** Returns the name of the text that says what speaking to an actor does. */
  static String action(ActorView actor) {
    return Figures.bossBehind(actor)
        .map(boss -> actor.pose().equals("sealed")
            ? "look"
            : LilyAttraction.BOSSES.contains(boss) ? "boss." + boss : "enter")
        .orElseGet(() -> switch (actor.id()) {
          case Figures.DUMMY -> "practice";
          case "sign" -> "read";
          default -> "talk";
        });
  }

  private String legend(
      Controls controls,
      LilyCommand first,
      String firstAction,
      LilyCommand second,
      String secondAction) {
    return String.join(
        GAP,
        texts.movement(controls) + ": " + texts.ui("move"),
        texts.prompt(controls, first, firstAction),
        texts.prompt(controls, second, secondAction));
  }

  private String summary() {
    return texts.ui("summary", stopwatch.fight().time(), stopwatch.fight().hits());
  }
}
