package dev.tickstate.demo.lily;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.DemoDriver;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.lily.LilyBot;
import dev.tickstate.lily.LilyCommand;
import dev.tickstate.lily.LilyInput;
import dev.tickstate.lily.LilyView;
import dev.tickstate.lily.arena.Vec;
import dev.tickstate.lily.view.BattleView;
import dev.tickstate.lily.view.ShotView;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Reads Lily's scene in a running demo, and lets the smart bot hold a gamepad. */
final class Player {
  private final DemoDriver demo;
  private final LilyBot bot = LilyBot.smart();

  Player(DemoDriver demo) {
    this.demo = demo;
  }

  static Screen screen(DemoScene scene) {
    return ((LilyScene) scene).screen();
  }

  boolean isAtTitle() {
    return screen(demo.scene()) instanceof TitleScreen;
  }

  LilyView view() {
    return ((PlayScreen) screen(demo.scene())).view();
  }

  BattleView battle() {
    return view().battle().orElseThrow();
  }

  List<String> menu() {
    return screen(demo.scene()).menu().map(Choices::labels).orElse(List.of());
  }

  /** Plays until the condition holds, and then lets go of the pad. */
  void playUntil(BooleanSupplier condition) {
    for (int frame = 0; frame < 10_000 && !condition.getAsBoolean(); frame++) {
      operate(bot.next(view()));
      if (menu().contains("Again")) {
        demo.hold(PadControl.SOUTH).release(PadControl.SOUTH);
      }
      demo.frames(1);
    }
    assertThat(condition.getAsBoolean()).as("the bot got there").isTrue();
    Arrays.stream(PadControl.values()).forEach(demo::release);
    demo.frames(1);
  }

  private void operate(LilyInput wish) {
    Vec origin = view()
        .battle()
        .flatMap(BattleView::caught)
        .map(ShotView::position)
        .orElse(view().lily().position());
    Vec aim = wish.aimFrom(origin).orElse(Vec.ZERO);
    push(PadControl.LEFT_STICK_LEFT, PadControl.LEFT_STICK_RIGHT, wish.move().x());
    push(PadControl.LEFT_STICK_UP, PadControl.LEFT_STICK_DOWN, wish.move().y());
    push(PadControl.RIGHT_STICK_LEFT, PadControl.RIGHT_STICK_RIGHT, aim.x());
    push(PadControl.RIGHT_STICK_UP, PadControl.RIGHT_STICK_DOWN, aim.y());
    if (wish.isPressed(LilyCommand.ATTACK)) {
      demo.release(PadControl.WEST).hold(PadControl.WEST);
    }
    demo.send(new InputEvent.Changed(PadControl.WEST, wish.isAttackHeld() ? 1 : 0));
    if (wish.isPressed(LilyCommand.CONFIRM)) {
      demo.hold(PadControl.SOUTH).release(PadControl.SOUTH);
    }
    if (wish.isPressed(LilyCommand.CANCEL)) {
      demo.hold(PadControl.RIGHT_TRIGGER).release(PadControl.RIGHT_TRIGGER);
    }
  }

  private void push(PadControl negative, PadControl positive, double axis) {
    demo.send(new InputEvent.Changed(negative, Doubles.constrainToRange(-axis, 0, 1)));
    demo.send(new InputEvent.Changed(positive, Doubles.constrainToRange(axis, 0, 1)));
  }
}
