package dev.tickstate.demo.superjack.play;

import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Sound;
import dev.tickstate.demo.superjack.table.Attention;
import dev.tickstate.demo.superjack.table.Palette;
import dev.tickstate.demo.superjack.table.Places;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.Table;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Player;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The player's focus on the table, moved by pointer, keys or pad, and the step that it answers. */
public final class Focus {
  private final Table table;
  private final Sound sound;
  private final Consumer<TableCommand> links;
  private final Consumer<Player> graveyards;
  private Step step = new Step("", "");
  private Optional<Spot> focus = Optional.empty();
  private Optional<Attention.Remark> remark = Optional.empty();
  private Input lastInput = Input.of();
  private boolean pointing;

  /** The hint that is being followed, for as long as the player chooses what it points at. */
  private Optional<Hint> hint = Optional.empty();

  private record Hint(String text, List<Move> moves) {}

  public Focus(
      Table table, Sound sound, Consumer<TableCommand> links, Consumer<Player> graveyards) {
    this.table = table;
    this.sound = sound;
    this.links = links;
    this.graveyards = graveyards;
  }

  public Step step() {
    return step;
  }

  /** Moves on to the next step of one decision, keeping the focus where it still makes sense. */
  public void go(Step next) {
    hint = hint.filter(shown -> step.wayTo(shown.moves).equals(focus));
    step = next;
    remark = Optional.empty();
    Places places = places();
    focus = pointing
        ? places
            .at(lastInput.pointer().x(), lastInput.pointer().y())
            .or(() -> next.firstFocus().filter(any -> next.isModal()))
        : next.firstFocus().or(() -> focus).filter(places::isReachable).or(this::likeliest);
    hint.ifPresent(shown -> showHint(shown.text, shown.moves));
  }

  /** Begins a new decision, with the focus on what the player most likely wants. */
  public void begin(Step first) {
    focus = Optional.empty();
    go(first);
  }

  public void remark(String text, int rgb) {
    remark = Optional.of(new Attention.Remark(text, rgb));
  }

  public void refuse(String reason) {
    remark(reason, Palette.WARNING);
    sound.play(Cue.REFUSAL);
  }

  /** Puts the focus on the way to some moves, in this step and in those that it leads to. */
  public void showHint(String text, List<Move> moves) {
    hint = Optional.of(new Hint(text, moves));
    remark(text, Palette.COOL);
    focus = step.wayTo(moves).filter(places()::isReachable).or(() -> focus);
  }

  public void dropHint() {
    hint = Optional.empty();
  }

  public Places places() {
    return table.places(step);
  }

  public Attention attention(Optional<Attention.Brief> brief, Bindings bindings) {
    return new Attention(
        step,
        focus,
        remark,
        brief,
        command -> bindings.glyph(command, lastInput.device()).orElse(""));
  }

  /** Acts on one tick's input, as far as the first press that changes the step. */
  public void read(Input input) {
    lastInput = input;
    Step asked = step;
    table.log().scroll(input.pointer().scroll());
    for (Press press : input.presses()) {
      // Only moves take the focus from the pointer, so a mouse player can still use Space.
      pointing &= !(press.command() instanceof MenuCommand menu) || menu == MenuCommand.BACK;
      obey(press.command());
      if (!asked.equals(step)) {
        return;
      }
    }
    Pointer pointer = input.pointer();
    if (pointer.moved() || pointer.clicked()) {
      pointing = true;
      focus = places().at(pointer.x(), pointer.y());
    }
    if (pointer.clicked()) {
      focus.ifPresentOrElse(this::choose, this::closeList);
    }
  }

  private void obey(Command command) {
    Optional<Runnable> button = step.actionOf(command)
        .or(() -> command.equals(TableCommand.PAUSE)
            ? step.actionOf(MenuCommand.BACK)
            : Optional.empty());
    if (button.isPresent()) {
      sound.play(
          command instanceof TableCommand own && own != TableCommand.PAUSE ? Cue.CHOICE : Cue.BACK);
      button.get().run();
    } else if (command.equals(MenuCommand.ATTACK)) {
      // A nudged mouse may have left nothing in focus, and the key should not seem dead.
      focus.ifPresentOrElse(this::choose, () -> focus = likeliest());
    } else if (command instanceof MenuCommand move && move.isMove()) {
      focus = focus
          .flatMap(from -> places().next(from, move))
          .or(this::likeliest)
          .or(() -> places().first());
      sound.play(Cue.FOCUS);
    } else if (command instanceof TableCommand own) {
      switch (own) {
        case LOG_UP -> table.log().scroll(-3);
        case LOG_DOWN -> table.log().scroll(3);
        case SUGGEST, RULES, PAUSE -> links.accept(own);
        default -> {}
      }
    }
  }

  private void choose(Spot spot) {
    Optional<Runnable> action = step.actionAt(spot);
    if (action.isPresent()) {
      sound.play(Cue.FOCUS);
      action.get().run();
    } else if (spot instanceof Spot.OnLink link) {
      links.accept(link.command());
    } else if (spot instanceof Spot.OnGraveyard graveyard) {
      graveyards.accept(graveyard.player());
    } else {
      step.whyNot(spot).ifPresent(this::refuse);
    }
  }

  private void closeList() {
    if (step.isModal()) {
      obey(MenuCommand.BACK);
    }
  }

  /** A gem in play is nearly always a choice, but seldom the one that is wanted. */
  private Optional<Spot> likeliest() {
    Places places = places();
    return step.choices().stream()
        .filter(spot -> !places.isGemInPlay(spot))
        .findFirst()
        .or(() -> Optional.<Spot>of(new Spot.OnButton(0)).filter(places::isReachable));
  }
}
