package dev.tickstate.demo.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_GetHint;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_APP_ID;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_MAC_PRESS_AND_HOLD;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_RENDER_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_TextInputActive;
import static org.lwjgl.sdl.SDLMouse.SDL_HideCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_ShowCursor;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderVSync;
import static org.lwjgl.sdl.SDLRender.nSDL_CreateRenderer;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowDisplayScale;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowMinimumSize;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;

import dev.tickstate.demo.app.Display;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.sound.Mixer;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.loop.HostEvents;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A resizable window that shows frames and reports input. Use it on the thread that opened it. */
public final class SdlWindow implements Display, AutoCloseable {
  private static final int MIN_WIDTH = 320;
  private static final int MIN_HEIGHT = 200;

  /** The first release in which LWJGL can avoid {@code sun.misc.Unsafe} and its warning. */
  private static final int FOREIGN_MEMORY_RELEASE = 25;

  private final long window;
  private final Presenter presenter;
  private final EventPump pump;
  private final Frame frame = new Frame();
  private @Nullable Speaker speaker;
  private @Nullable Desktop desktop;
  private volatile boolean quitRequested;
  private boolean fullscreen;
  private boolean cursorShown = true;

  private SdlWindow(long window, long renderer) {
    this.window = window;
    this.presenter = new Presenter(renderer);
    this.pump = new EventPump(renderer, presenter);
  }

  /**
   * Opens the window.
   *
   * @throws NoDisplayException if there is no display, or no native library for this system
   */
  public static SdlWindow open() {
    return start(false);
  }

  /** Runs all of SDL with a window that nobody sees, for tests that have no display. */
  static SdlWindow openUnseen() {
    return start(true);
  }

  private static SdlWindow start(boolean unseen) {
    if (Runtime.version().feature() >= FOREIGN_MEMORY_RELEASE) {
      System.getProperties().putIfAbsent("org.lwjgl.system.memoryBackend", "ffm");
    }
    try {
      startVideo(unseen);
    } catch (LinkageError e) {
      throw new NoDisplayException(e.getMessage());
    }
    long window = createWindow();
    // The public overload does not take a null name, which means "the best one".
    long renderer = window == 0 ? 0 : nSDL_CreateRenderer(window, 0);
    if (renderer == 0) {
      throw giveUp(SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window, MIN_WIDTH, MIN_HEIGHT);
    OpeningSize.makeRoomForFrame(window);
    WindowIcon.setOn(window);
    SDL_SetRenderVSync(renderer, unseen ? 0 : 1);
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    return new SdlWindow(window, renderer);
  }

  private static void startVideo(boolean unseen) {
    if (unseen) {
      SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "dummy");
      SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
      SDL_SetHint(SDL_HINT_AUDIO_DRIVER, "dummy");
      SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    } else if (Platforms.lacksDisplay(System.getProperty("os.name"), System.getenv())) {
      throw new NoDisplayException("there is no display");
    } else if (Platforms.hasOnlyX11(System.getProperty("os.name"), System.getenv())) {
      // Looking for Wayland first would print that library's errors.
      SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11");
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Otherwise the desktop files the window under "java".
    SDL_SetHint(SDL_HINT_APP_ID, "tickstate");
    // Otherwise macOS answers a held key with a menu of accents.
    SDL_SetHint(SDL_HINT_MAC_PRESS_AND_HOLD, "0");
    if (!SDL_Init(SDL_INIT_VIDEO)) {
      throw giveUp(SDL_GetError());
    }
    // When no real driver works, SDL quietly settles for one that shows nothing.
    boolean blind = Arrays.asList("dummy", "offscreen").contains(SDL_GetCurrentVideoDriver());
    if (blind && SDL_GetHint(SDL_HINT_VIDEO_DRIVER) == null) {
      throw giveUp("the display does not answer");
    }
  }

  private static NoDisplayException giveUp(@Nullable String cause) {
    SDL_Quit();
    return new NoDisplayException(cause);
  }

  private static long createWindow() {
    OpeningSize size = OpeningSize.onScreen(0, 0);
    return SDL_CreateWindow(
        "Tickstate",
        size.width(),
        size.height(),
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
  }

  @Override
  public void apply(Preferences preferences) {
    if (fullscreen != preferences.fullscreen()) {
      fullscreen = preferences.fullscreen();
      SDL_SetWindowFullscreen(window, fullscreen);
    }
  }

  @Override
  public void listenTo(Mixer mixer) {
    if (speaker != null) {
      speaker.close();
    }
    speaker = Speaker.open(mixer).orElse(null);
  }

  @Override
  public void reportTo(Desktop listener) {
    desktop = listener;
  }

  @Override
  public Map<Control, String> labels() {
    return pump.labels();
  }

  @Override
  public void poll(HostEvents events) {
    pump.drain(events, requireNonNull(desktop, "reportTo comes before poll"));
    frame.setDisplayScale(SDL_GetWindowDisplayScale(window));
    presenter.measure(frame);
    if (quitRequested) {
      events.quit();
    }
  }

  /** Acts as the close button at the next frame. Any thread may call it. */
  public void requestQuit() {
    quitRequested = true;
  }

  @Override
  public Frame surface() {
    return frame;
  }

  @Override
  public void present() {
    if (speaker != null) {
      speaker.feed();
    }
    if (cursorShown != frame.isCursorShown()) {
      cursorShown = frame.isCursorShown();
      if (cursorShown) {
        SDL_ShowCursor();
      } else {
        SDL_HideCursor();
      }
    }
    if (frame.isTextWanted() != SDL_TextInputActive(window)) {
      if (frame.isTextWanted()) {
        SDL_StartTextInput(window);
      } else {
        SDL_StopTextInput(window);
      }
    }
    presenter.present(frame);
  }

  long handle() {
    return window;
  }

  @Override
  public void close() {
    if (speaker != null) {
      speaker.close();
    }
    pump.close();
    presenter.close();
    SDL_DestroyWindow(window);
    SDL_Quit();
  }
}
