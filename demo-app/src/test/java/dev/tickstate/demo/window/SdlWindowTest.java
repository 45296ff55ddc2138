package dev.tickstate.demo.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_DROP_FILE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DISK_OUTPUT_FILE;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLKeyboard.SDL_TextInputActive;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_LALT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_COUNT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_RETURN;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;

import com.google.common.primitives.Bytes;
import dev.tickstate.demo.InputLog;
import dev.tickstate.demo.app.Attractions;
import dev.tickstate.demo.app.Demo;
import dev.tickstate.demo.app.Launch;
import dev.tickstate.demo.sound.Clip;
import dev.tickstate.demo.sound.Cue;
import dev.tickstate.demo.sound.Wave;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.input.PadControl;
import dev.tickstate.fsm.input.Pointer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryStack;

class SdlWindowTest {
  private static final int SWITCH_PRO_VENDOR = 0x057E;
  private static final int SWITCH_PRO_PRODUCT = 0x2009;

  @TempDir
  Path dataDir;

  private final UnseenWindow rig = new UnseenWindow();
  private final InputLog scene = new InputLog();
  private Demo demo;

  private void start(String audioDriver) {
    SDL_SetHint(SDL_HINT_AUDIO_DRIVER, audioDriver);
    SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, dataDir.resolve("heard.raw").toString());
    demo = new Demo(new Launch(Engine.SPRING, 1, dataDir), rig.window(), Attractions.all());
    demo.play(scene);
    frames(2);
  }

  private void frames(int count) {
    for (int i = 0; i < count; i++) {
      demo.loop().frame(demo.loop().step());
    }
  }

  @AfterEach
  void closeWindow() {
    rig.close();
  }

  @Test
  void aGamepadIsPluggedInUsedAndPulledOut() {
    start("dummy");
    rig.togglePad();
    frames(2);
    rig.setButton(SDL_GAMEPAD_BUTTON_SOUTH, true);
    rig.setAxis(SDL_GAMEPAD_AXIS_LEFTX, -0.75);
    frames(2);

    assertThat(scene.pressed())
        .containsExactlyInAnyOrder(PadControl.SOUTH, PadControl.LEFT_STICK_LEFT);
    assertThat(scene.last().device()).isEqualTo(Device.GAMEPAD);
    assertThat(scene.last().axis(MenuCommand.MOVE_WEST, MenuCommand.MOVE_EAST))
        .isCloseTo(-0.75, within(0.01));

    rig.togglePad();
    frames(2);
    assertThat(demo.isInterrupted()).isTrue();

    rig.togglePad();
    frames(2);
    assertThat(demo.isInterrupted()).isFalse();
    assertThat(scene.last().held(MenuCommand.ATTACK)).isFalse();
    assertThat(scene.last().held(MenuCommand.MOVE_WEST)).isFalse();
  }

  @Test
  void aClickArrivesInTheScenesPixelsAfterAResize() {
    start("dummy");
    rig.resize(960, 800);
    frames(2);
    rig.post(event -> event
        .button()
        .type(SDL_EVENT_MOUSE_BUTTON_DOWN)
        .button((byte) SDL_BUTTON_LEFT)
        .down(true)
        .x(3 * 100)
        .y(130 + 3 * 50));
    frames(1);

    assertThat(scene.last().pointer()).isEqualTo(new Pointer(100, 50, true, true, 0));
  }

  @Test
  void everyKeyHasAScancodeOfItsOwn() {
    Keyboard keyboard = new Keyboard();

    assertThat(IntStream.range(1, SDL_SCANCODE_COUNT)
            .mapToObj(scancode -> keyboard.find(scancode))
            .flatMap(Optional::stream))
        .containsExactlyInAnyOrder(Key.values());
  }

  @Test
  void promptsShowTheButtonsOfTheGamepadInUse() {
    start("dummy");
    rig.togglePad(SWITCH_PRO_VENDOR, SWITCH_PRO_PRODUCT);
    frames(2);

    assertThat(scene.last().bindings().glyph(MenuCommand.ATTACK, Device.GAMEPAD))
        .contains("(B)");
    assertThat(scene.last().bindings().glyph(MenuCommand.BACK, Device.GAMEPAD)).contains("(A)");
  }

  @Test
  void altEnterSwitchesFullscreenAndSoDoesTheDesktop() {
    start("dummy");
    rig.post(event -> event
        .key()
        .type(SDL_EVENT_KEY_DOWN)
        .scancode(SDL_SCANCODE_RETURN)
        .mod((short) SDL_KMOD_LALT)
        .down(true));
    frames(2);
    assertThat(demo.preferences().fullscreen()).isTrue();
    assertThat(scene.pressed()).isEmpty();

    SDL_SetWindowFullscreen(rig.window().handle(), false);
    frames(2);
    assertThat(demo.preferences().fullscreen()).isFalse();
  }

  @Test
  void keysTypeOnlyWhileATextFieldShows() {
    start("dummy");
    assertThat(SDL_TextInputActive(rig.window().handle())).isFalse();

    scene.textWanted = true;
    frames(1);
    assertThat(SDL_TextInputActive(rig.window().handle())).isTrue();

    scene.textWanted = false;
    frames(1);
    assertThat(SDL_TextInputActive(rig.window().handle())).isFalse();
  }

  @Test
  void aDroppedFileThatNothingOpensIsAnswered() {
    start("dummy");
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer name = stack.UTF8(dataDir.resolve("kroz.zip").toString());
      rig.post(event -> event.drop().type(SDL_EVENT_DROP_FILE).data(name));
      frames(1);
    }

    assertThat(demo.notices()).singleElement().asString().contains("kroz.zip", "drop the folder");
  }

  @Test
  void theCloseButtonQuits() {
    start("dummy");
    rig.post(event -> event.type(SDL_EVENT_QUIT));
    frames(1);

    assertThat(demo.loop().isRunning()).isFalse();
  }

  @Test
  void withNoSoundCardTheDemoRunsOn() {
    start("none-such");
    demo.sound().play(Cue.CHOICE);
    frames(2);

    assertThat(scene.inputs).hasSize(4);
  }

  @Test
  @Timeout(60)
  void soundReachesTheDevice() throws IOException, InterruptedException {
    start("disk");
    demo.sound().playMusic(Clip.tone(Wave.SQUARE, 440, 200));
    byte[] heard;
    do {
      frames(1);
      Thread.sleep(10);
      heard = Files.readAllBytes(dataDir.resolve("heard.raw"));
    } while (Arrays.equals(heard, new byte[heard.length]));

    assertThat(Set.copyOf(Bytes.asList(heard))).hasSizeGreaterThan(2);
  }
}
