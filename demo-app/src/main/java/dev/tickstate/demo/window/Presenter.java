package dev.tickstate.demo.window;

import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_BLEND;
import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_NONE;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyTexture;
import static org.lwjgl.sdl.SDLRender.SDL_GetRenderOutputSize;
import static org.lwjgl.sdl.SDLRender.SDL_RenderClear;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawColor;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureBlendMode;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureScaleMode;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STREAMING;
import static org.lwjgl.sdl.SDLRender.SDL_UpdateTexture;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_LINEAR;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_NEAREST;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_PIXELART;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.gfx.Viewport;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Texture;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Copies a frame's layers to textures and fits each to the window. */
final class Presenter implements AutoCloseable {
  private final long renderer;
  /** One for each layer of the latest frames, the scene's first. */
  private final Map<Integer, SDL_Texture> textures = new HashMap<>();

  private ByteBuffer upload = MemoryUtil.memAlloc(Integer.BYTES);
  private Viewport viewport = new Viewport(0, 0, 1, 1, 1);
  private int width;
  private int height;

  Presenter(long renderer) {
    this.renderer = renderer;
  }

  /** Returns where the scene was last shown. */
  Viewport viewport() {
    return viewport;
  }

  /** Tells the frame how large the window is now. */
  void measure(Frame frame) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer across = stack.callocInt(1);
      IntBuffer down = stack.callocInt(1);
      SDL_GetRenderOutputSize(renderer, across, down);
      width = across.get(0);
      height = down.get(0);
    }
    frame.setWindowSize(width, height);
  }

  void present(Frame frame) {
    SDL_SetRenderDrawColor(renderer, (byte) 0, (byte) 0, (byte) 0, (byte) 255);
    SDL_RenderClear(renderer);
    List<Frame.Layer> layers = frame.picture(width, height);
    viewport = layers.get(0).place();
    for (int i = 0; i < layers.size(); i++) {
      Frame.Layer layer = layers.get(i);
      draw(layer.canvas(), layer.place(), texture(i, layer.canvas(), layer.translucent()));
    }
    SDL_RenderPresent(renderer);
  }

  private void draw(Canvas layer, Viewport place, SDL_Texture texture) {
    int bytes = layer.pixels().length * Integer.BYTES;
    if (upload.capacity() < bytes) {
      upload = MemoryUtil.memRealloc(upload, bytes);
    }
    upload.asIntBuffer().put(layer.pixels());
    SDL_UpdateTexture(texture, null, upload, layer.width() * Integer.BYTES);
    boolean whole = place.scale() == Math.rint(place.scale());
    // A scene that has shrunk, as beside the inspector, would otherwise lose strokes of its text.
    int uneven = place.scale() < 1 ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_PIXELART;
    SDL_SetTextureScaleMode(texture, whole ? SDL_SCALEMODE_NEAREST : uneven);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_FRect target =
          SDL_FRect.malloc(stack).set(place.x(), place.y(), place.width(), place.height());
      SDL_RenderTexture(renderer, texture, null, target);
    }
  }

  private SDL_Texture texture(int index, Canvas layer, boolean translucent) {
    SDL_Texture old = textures.get(index);
    if (old != null
        && old.w() == layer.width()
        && old.h() == layer.height()
        && old.format() == format(translucent)) {
      return old;
    }
    SDL_Texture fresh = create(layer, translucent);
    textures.put(index, fresh);
    if (old != null) {
      SDL_DestroyTexture(old);
    }
    return fresh;
  }

  private SDL_Texture create(Canvas layer, boolean translucent) {
    SDL_Texture texture = SDL_CreateTexture(
        renderer, format(translucent), SDL_TEXTUREACCESS_STREAMING, layer.width(), layer.height());
    if (texture == null) {
      throw new IllegalStateException("Cannot create a texture: " + SDL_GetError());
    }
    SDL_SetTextureBlendMode(texture, translucent ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    return texture;
  }

  private static int format(boolean translucent) {
    return translucent ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888;
  }

  /** Drops the textures, which are useless after a device reset. The next frame makes new ones. */
  void forgetTextures() {
    textures.values().forEach(texture -> SDL_DestroyTexture(texture));
    textures.clear();
  }

  @Override
  public void close() {
    MemoryUtil.memFree(upload);
    SDL_DestroyRenderer(renderer);
  }
}
