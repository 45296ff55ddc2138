package dev.tickstate.demo.kroz;

import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Press;
import dev.tickstate.fsm.text.Surface;
import dev.tickstate.kroz.KrozCommand;
import dev.tickstate.kroz.KrozView;
import dev.tickstate.kroz.Prompt;
import dev.tickstate.kroz.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The player's side of one prompt: any key for a message, a short list for a question. */
final class Dialogue {
  /** Someone who is still steering when a message appears should get to read it. */
  private static final int DEAF_TO_STEERING_TICKS = 20;

  /** These begin the desktop's shortcuts, such as Alt+Enter, and are not "any key". */
  private static final Set<Control> MODIFIERS =
      Set.of(Key.LEFT_ALT, Key.RIGHT_ALT, Key.LEFT_META, Key.RIGHT_META);

  private final Services services;
  private final Skin skin;
  private final Prompt prompt;
  private final List<PromptBox.Option> options;
  private int highlight;
  private int page;
  private int age;

  Dialogue(Services services, Skin skin, Prompt prompt, Function<Slot, String> slotLabels) {
    this.services = services;
    this.skin = skin;
    this.prompt = prompt;
    this.options = switch (prompt.kind()) {
      case CONFIRM_QUIT, CONFIRM_SAVE, CONFIRM_RESTORE ->
        List.of(
            new PromptBox.Option(
                text("kroz.answer.yes.key"), text("kroz.answer.yes"), KrozCommand.YES),
            new PromptBox.Option("N", text("kroz.answer.no"), KrozCommand.NO));
      case CHOOSE_SAVE_SLOT, CHOOSE_RESTORE_SLOT ->
        Stream.concat(
                Arrays.stream(Slot.values())
                    .map(slot -> new PromptBox.Option(
                        slot.name(), slotLabels.apply(slot), KrozCommand.choose(slot))),
                Stream.of(new PromptBox.Option("N", text("kroz.answer.cancel"), KrozCommand.NO)))
            .toList();
      default -> List.of();
    };
    // A pad's "yes" is also its whip, so the two answers that lose a game start on "no".
    highlight =
        prompt.kind() == Prompt.Kind.CONFIRM_QUIT || prompt.kind() == Prompt.Kind.CONFIRM_RESTORE
            ? 1
            : 0;
  }

  boolean isAbout(Prompt other) {
    return prompt.kind() == other.kind()
        && prompt.key().equals(other.key())
        && prompt.arguments().equals(other.arguments());
  }

  boolean isQuestion() {
    return !options.isEmpty();
  }

  /** Returns the player's answer, if this tick has one. The pointer is in cells. */
  Optional<KrozCommand> read(Input input, KrozView view) {
    age++;
    if (isQuestion()) {
      return answer(input, box(view, input.device()));
    }
    if (!isDismissal(input)) {
      return Optional.empty();
    }
    if (box(view, input.device()).isLastPage()) {
      return Optional.of(KrozCommand.CONTINUE);
    }
    page++;
    return Optional.empty();
  }

  void paint(Surface screen, KrozView view, Device device) {
    box(view, device).paint(screen, highlight);
  }

  private boolean isDismissal(Input input) {
    boolean steering = Controls.isSteering(input, input.bindings());
    boolean pressed =
        !MODIFIERS.containsAll(input.pressedControls()) || input.pointer().clicked();
    return pressed && (!steering || age > DEAF_TO_STEERING_TICKS);
  }

  private Optional<KrozCommand> answer(Input input, PromptBox box) {
    Pointer pointer = input.pointer();
    OptionalInt pointed = box.optionAt((int) pointer.x(), (int) pointer.y());
    if (pointed.isPresent() && (pointer.moved() || pointer.clicked())) {
      highlight = pointed.getAsInt();
      if (pointer.clicked()) {
        return Optional.of(options.get(highlight).command());
      }
    }
    for (Press press : input.presses()) {
      if (press.command() == MenuCommand.ATTACK) {
        return Optional.of(options.get(highlight).command());
      } else if (press.command() instanceof MenuCommand move) {
        highlight = Math.floorMod(highlight + move.dy(), options.size());
        services.sound().play(Cue.FOCUS);
      } else if (press.command() instanceof KrozCommand command
          && options.stream().anyMatch(option -> option.command() == command)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  private PromptBox box(KrozView view, Device device) {
    String footer =
        isQuestion() ? "" : text(device == Device.GAMEPAD ? "kroz.anyButton" : "kroz.anyKey");
    return new PromptBox(
        skin, view, prompt, services.translations().language(), page, options, footer);
  }

  private String text(String key) {
    return services.translations().translate(key);
  }
}
