package dev.tickstate.fsm.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EffectsTest {
  private final GameWorld world = GameWorld.create(0);
  private final Effects<String> sounds = world.effects();
  private final GameWorld.Checkpoint start = world.checkpoint();

  private void tick(String... emitted) {
    world.tick();
    for (String sound : emitted) {
      sounds.emit(sound);
    }
  }

  @Test
  void repeatedTicksPlayOnlyWhatIsNew() {
    tick("jump");
    tick("hit");
    assertThat(sounds.take()).containsExactly("jump", "hit");
    for (int again = 0; again < 3; again++) {
      world.rewind(start);
      tick("jump");
      tick("hit", "parry", "hit");
      assertThat(sounds.take()).hasSize(again == 0 ? 2 : 0);
    }
    tick("hit");
    assertThat(sounds.take()).containsExactly("hit");
  }

  @Test
  void whatWasNotTakenGoesWithItsTick() {
    tick("jump", "wrong");
    world.rewind(start);
    tick("jump");
    assertThat(sounds.take()).containsExactly("jump");
  }

  @Test
  void equalEffectsAllPlayInAGameThatNeverTicks() {
    sounds.emit("click");
    assertThat(sounds.take()).hasSize(1);
    world.rewind(world.checkpoint());
    world.toText();
    sounds.emit("click");
    assertThat(sounds.take()).hasSize(1);
  }

  @Test
  void afterALoadOrAnUndoTheSameTicksAreHeardAgain() {
    String text = world.toText();
    tick("jump");
    sounds.take();
    world.load(text);
    tick("jump");
    assertThat(sounds.take()).containsExactly("jump");
    world.rewind(start);
    sounds.forget();
    tick("jump");
    assertThat(sounds.take()).containsExactly("jump");
  }
}
