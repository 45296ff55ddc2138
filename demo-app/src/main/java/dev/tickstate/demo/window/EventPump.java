package dev.tickstate.demo.window;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_DROP_FILE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEYMAP_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_WHEEL;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_RENDER_DEVICE_RESET;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_ENTER_FULLSCREEN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_GAINED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_LEAVE_FULLSCREEN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_MIDDLE;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLRender.SDL_ConvertEventToRenderCoordinates;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import dev.tickstate.demo.app.Display;
import dev.tickstate.demo.gfx.Viewport;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.InputEvent;
import dev.tickstate.fsm.input.Key;
import dev.tickstate.fsm.input.MouseButton;
import dev.tickstate.fsm.loop.HostEvents;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns SDL's events into the loop's. */
final class EventPump implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(EventPump.class);

  private final long renderer;
  private final Presenter presenter;
  private final SDL_Event event = SDL_Event.calloc();
  private final Keyboard keyboard = new Keyboard();
  private final Gamepads gamepads = new Gamepads();
  private Map<Control, String> labels = Map.of();
  private Map<Control, String> reportedLabels = Map.of();

  EventPump(long renderer, Presenter presenter) {
    this.renderer = renderer;
    this.presenter = presenter;
    readLabels();
  }

  Map<Control, String> labels() {
    return labels;
  }

  private void readLabels() {
    labels = ImmutableMap.<Control, String>builder()
        .putAll(keyboard.labels())
        .putAll(gamepads.labels())
        .buildOrThrow();
  }

  void drain(HostEvents events, Display.Desktop desktop) {
    int pad = gamepads.lastUsed();
    while (SDL_PollEvent(event)) {
      SDL_ConvertEventToRenderCoordinates(renderer, event);
      report(events, desktop);
    }
    if (pad != gamepads.lastUsed()) {
      readLabels();
    }
    if (!labels.equals(reportedLabels)) {
      reportedLabels = labels;
      events.labelsChanged(labels);
    }
  }

  private void report(HostEvents events, Display.Desktop desktop) {
    switch (event.type()) {
      case SDL_EVENT_QUIT -> events.quit();
      case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED ->
        events.resized(event.window().data1(), event.window().data2());
      case SDL_EVENT_WINDOW_FOCUS_LOST -> events.focusLost();
      case SDL_EVENT_WINDOW_FOCUS_GAINED -> events.focusGained();
      case SDL_EVENT_WINDOW_ENTER_FULLSCREEN -> desktop.fullscreenChanged(true);
      case SDL_EVENT_WINDOW_LEAVE_FULLSCREEN -> desktop.fullscreenChanged(false);
      case SDL_EVENT_DROP_FILE -> drop(Strings.nullToEmpty(event.drop().dataString()), desktop);
      case SDL_EVENT_RENDER_DEVICE_RESET -> presenter.forgetTextures();
      case SDL_EVENT_KEYMAP_CHANGED -> readLabels();
      case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> key(event.key(), events);
      case SDL_EVENT_TEXT_INPUT ->
        events.input(new InputEvent.Typed(Strings.nullToEmpty(event.text().textString())));
      case SDL_EVENT_MOUSE_MOTION -> move(event.motion(), events);
      case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> click(event.button(), events);
      case SDL_EVENT_MOUSE_WHEEL ->
        events.input(new InputEvent.Scrolled(-event.wheel().integer_y()));
      default -> gamepads.report(event, events);
    }
  }

  private void key(SDL_KeyboardEvent key, HostEvents events) {
    Key found = key.repeat() ? null : keyboard.find(key.scancode()).orElse(null);
    if (found == Key.ENTER && key.down() && (key.mod() & SDL_KMOD_ALT) != 0) {
      // macOS keeps F11 for itself.
      events.input(InputEvent.press(Key.F11));
      events.input(InputEvent.release(Key.F11));
    } else if (found != null) {
      events.input(new InputEvent.Changed(found, key.down() ? 1 : 0));
    }
  }

  private static void drop(String name, Display.Desktop desktop) {
    try {
      desktop.dropped(Path.of(name));
    } catch (InvalidPathException e) {
      LOG.warn("Cannot open {}: {}", name, e.getReason());
    }
  }

  /** A window that opens under a resting pointer gets a motion of no length, which is no hover. */
  private void move(SDL_MouseMotionEvent motion, HostEvents events) {
    if (motion.xrel() != 0 || motion.yrel() != 0) {
      point(motion.x(), motion.y(), events);
    }
  }

  private void point(float x, float y, HostEvents events) {
    Viewport place = presenter.viewport();
    events.input(new InputEvent.PointerMoved(place.canvasX(x), place.canvasY(y)));
  }

  private void click(SDL_MouseButtonEvent click, HostEvents events) {
    MouseButton button = switch (click.button()) {
      case SDL_BUTTON_LEFT -> MouseButton.LEFT;
      case SDL_BUTTON_MIDDLE -> MouseButton.MIDDLE;
      case SDL_BUTTON_RIGHT -> MouseButton.RIGHT;
      default -> null;
    };
    if (button != null) {
      if (click.down()) {
        // The scene or the window may have changed size under a pointer that has not moved.
        point(click.x(), click.y(), events);
      }
      events.input(new InputEvent.Changed(button, click.down() ? 1 : 0));
    }
  }

  @Override
  public void close() {
    gamepads.close();
    event.free();
  }
}
