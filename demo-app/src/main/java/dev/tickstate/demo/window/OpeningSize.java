package dev.tickstate.demo.window;

import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayContentScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowBordersSize;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowPosition;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowSize;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOWPOS_CENTERED;

import com.google.common.primitives.Doubles;
import dev.tickstate.demo.gfx.Frame;
import java.nio.IntBuffer;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** How large the window opens, in the desktop's own units. */
record OpeningSize(int width, int height) {
  /** A large screen gets a larger window for as long as this much of the screen is enough. */
  private static final double COMFORTABLE = 0.8;

  /**
   * Returns the usual size, enlarged as the desktop enlarges everything or as a large screen
   * invites, and then made to fit.
   */
  static OpeningSize in(int roomWidth, int roomHeight, double contentScale) {
    double largest = Math.min(
        (double) roomWidth / Frame.WINDOW_WIDTH, (double) roomHeight / Frame.WINDOW_HEIGHT);
    double scale =
        Math.min(largest, Doubles.max(1, contentScale, Math.floor(COMFORTABLE * largest)));
    return new OpeningSize((int) Math.round(Frame.WINDOW_WIDTH * scale), (int)
        Math.round(Frame.WINDOW_HEIGHT * scale));
  }

  /** Returns the size for the main screen, less that much for the window's title bar and frame. */
  static OpeningSize onScreen(int frameWidth, int frameHeight) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      int screen = SDL_GetPrimaryDisplay();
      SDL_Rect room = SDL_Rect.calloc(stack);
      return SDL_GetDisplayUsableBounds(screen, room)
          ? in(room.w() - frameWidth, room.h() - frameHeight, SDL_GetDisplayContentScale(screen))
          : new OpeningSize(Frame.WINDOW_WIDTH, Frame.WINDOW_HEIGHT);
    }
  }

  /**
   * Shrinks a window that has just opened if its frame, which only now has a size, does not fit.
   */
  static void makeRoomForFrame(long window) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer top = stack.callocInt(1);
      IntBuffer left = stack.callocInt(1);
      IntBuffer bottom = stack.callocInt(1);
      IntBuffer right = stack.callocInt(1);
      SDL_GetWindowBordersSize(window, top, left, bottom, right);
      OpeningSize framed = onScreen(left.get(0) + right.get(0), top.get(0) + bottom.get(0));
      if (!framed.equals(onScreen(0, 0))) {
        SDL_Rect room = SDL_Rect.calloc(stack);
        SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), room);
        int spareHeight = room.h() - top.get(0) - bottom.get(0) - framed.height;
        SDL_SetWindowSize(window, framed.width, framed.height);
        SDL_SetWindowPosition(
            window, SDL_WINDOWPOS_CENTERED, room.y() + top.get(0) + spareHeight / 2);
      }
    }
  }
}
