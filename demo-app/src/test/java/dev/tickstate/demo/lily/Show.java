package dev.tickstate.demo.lily;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Engine;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyEvent;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyQuest;
import dev.tickstate.lily.LilySettings;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.view.BattleView;
import java.util.List;
import java.util.function.Predicate;

/** The smart bot's game, on a display of its own. */
final class Show {
  private final LilyQuest quest;
  private final LilyBot bot = LilyBot.smart();
  private final QuestDisplay display;
  private List<LilyEvent> events;

  Show(Services services, LilySettings settings, long seed) {
    quest = LilyQuest.start(seed, settings, Engine.COMPILED);
    display = new QuestDisplay(services, new Texts(services.translations()), Stopwatch::fight);
    events = quest.takeEvents();
    display.show(quest.view(), events);
  }

  LilyView view() {
    return quest.view();
  }

  boolean isOver() {
    return quest.isOver();
  }

  boolean happened(LilyEvent.Type type) {
    return events.stream().anyMatch(event -> event.type() == type);
  }

  Show step(LilyInput input) {
    quest.step(input);
    events = quest.takeEvents();
    display.show(quest.view(), events);
    return this;
  }

  Show play(int ticks) {
    for (int i = 0; i < ticks; i++) {
      step(bot.next(view()));
    }
    return this;
  }

  /** Lets time pass with nobody at the controls. */
  Show rest(int ticks) {
    for (int i = 0; i < ticks; i++) {
      step(LilyInput.none());
    }
    return this;
  }

  Show until(Predicate<Show> condition) {
    for (int tick = 0; !condition.test(this); tick++) {
      checkState(tick < 30_000 && !isOver(), "the moment never came");
      play(1);
    }
    return this;
  }

  Show untilBattle(Predicate<BattleView> condition) {
    return until(show -> show.view().battle().filter(condition).isPresent());
  }

  Canvas picture() {
    Canvas canvas = new Canvas(Art.WIDTH, Art.HEIGHT);
    display.render(canvas);
    return canvas;
  }
}
