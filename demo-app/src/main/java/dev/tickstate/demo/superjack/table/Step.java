package dev.tickstate.demo.superjack.table;

import com.google.common.collect.Lists;
import dev.tickstate.fsm.input.Command;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Move;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One question that the table puts to the player, with everything that answers it. */
public final class Step {
  final String headline;
  final String advice;
  final Map<Spot, Runnable> choices = new LinkedHashMap<>();
  final Set<Spot> marked = new LinkedHashSet<>();
  final List<Button> buttons = new ArrayList<>();
  final List<Option> options = new ArrayList<>();
  final Set<Card> doomed = new LinkedHashSet<>();
  final List<Card> tray = new ArrayList<>();
  final Map<Card, Card> blocks = new LinkedHashMap<>();
  private Function<Card, Optional<String>> obstacle = card -> Optional.empty();
  private Function<List<Move>, Optional<Spot>> guide = moves -> Optional.empty();
  String forecast = "";
  private @Nullable Card source;
  private @Nullable Spot firstFocus;
  private boolean narrow;
  private boolean curtained;

  public record Button(Command command, String label, Runnable action) {}

  record Option(String label, String detail, Runnable action) {}

  public Step(String headline, String advice) {
    this.headline = headline;
    this.advice = advice;
  }

  /** Lights a spot up and says what choosing it does. */
  public Step choice(Spot spot, Runnable action) {
    choices.put(spot, action);
    return this;
  }

  /** Puts a tick on a card. */
  public Step mark(Card card) {
    marked.add(Spot.of(card));
    return this;
  }

  /** Shows a block that is planned but not yet declared. */
  public Step block(Card blocker, Card attacker) {
    blocks.put(blocker, attacker);
    return mark(blocker);
  }

  public Step button(Command command, String label, Runnable action) {
    buttons.add(new Button(command, label, action));
    return this;
  }

  /** Adds a row to a list that opens over the table. */
  public Step option(String label, String detail, Runnable action) {
    options.add(new Option(label, detail, action));
    return this;
  }

  /** Spreads cards from a graveyard over the table. */
  public Step tray(List<Card> cards) {
    tray.addAll(cards);
    return this;
  }

  /** Says what will happen unless somebody acts, and marks the creatures that would die. */
  public Step foretelling(String outcome, List<Card> dying) {
    forecast = outcome;
    doomed.addAll(dying);
    return this;
  }

  /** Names the card that the step is about. */
  public Step about(Card card) {
    source = card;
    return this;
  }

  public Step focusFirst(Spot spot) {
    firstFocus = spot;
    return this;
  }

  /** Makes keys and pad visit only the choices and buttons. */
  public Step narrow() {
    narrow = true;
    return this;
  }

  /** Hides the table while the players change places. */
  public Step curtained() {
    curtained = true;
    return narrow();
  }

  public Step explaining(Function<Card, Optional<String>> whyNot) {
    obstacle = whyNot;
    return this;
  }

  /** Says which spot leads on to some moves, if any does, so that a hint can point at it. */
  public Step guiding(Function<List<Move>, Optional<Spot>> way) {
    guide = way;
    return this;
  }

  /** Returns the spot to choose on the way to some moves. Cancelling is the last resort. */
  public Optional<Spot> wayTo(List<Move> moves) {
    int cancel = Lists.transform(buttons, Button::command).indexOf(MenuCommand.BACK);
    return guide
        .apply(moves)
        .or(() -> Optional.<Spot>of(new Spot.OnButton(cancel)).filter(any -> cancel >= 0));
  }

  public Optional<Runnable> actionAt(Spot spot) {
    if (spot instanceof Spot.OnButton button) {
      return buttons.stream().skip(button.index()).findFirst().map(Button::action);
    } else if (spot instanceof Spot.OnOption option) {
      return options.stream().skip(option.index()).findFirst().map(Option::action);
    }
    return Optional.ofNullable(choices.get(spot));
  }

  public Optional<Runnable> actionOf(Command command) {
    return buttons.stream()
        .filter(button -> button.command().equals(command))
        .findFirst()
        .map(Button::action);
  }

  public Optional<String> whyNot(Spot spot) {
    return spot instanceof Spot.OnCard on && !choices.containsKey(spot)
        ? obstacle.apply(on.card())
        : Optional.empty();
  }

  public Optional<Spot> firstFocus() {
    return Optional.ofNullable(firstFocus);
  }

  public List<Spot> choices() {
    return List.copyOf(choices.keySet());
  }

  public boolean isNarrow() {
    return narrow;
  }

  /** Returns whether a list or tray covers the table. */
  public boolean isModal() {
    return !options.isEmpty() || !tray.isEmpty();
  }

  boolean isCurtained() {
    return curtained;
  }

  Optional<Card> source() {
    return Optional.ofNullable(source);
  }
}
