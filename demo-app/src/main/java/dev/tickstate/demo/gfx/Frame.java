package dev.tickstate.demo.gfx;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/**
 * What one frame shows: a scene, signs over it, and fine print over the whole window. In the last
 * two, a pixel's top byte is its opacity. Each layer has its own size and is fitted on its own, so
 * small text stays sharp over a coarse game.
 */
public final class Frame {
  public static final int WINDOW_WIDTH = 1280;
  public static final int WINDOW_HEIGHT = 800;

  private static final int SIGNS_WIDTH = 640;
  private static final int SIGNS_HEIGHT = 400;

  /** A canvas and where the window shows it. */
  public record Layer(Canvas canvas, Viewport place, boolean translucent) {}

  private Canvas scene = new Canvas(1, 1);
  private Canvas signs = new Canvas(1, 1);
  private Canvas finePrint = new Canvas(1, 1);
  private boolean signsShown;
  private boolean finePrintShown;
  private int windowWidth = WINDOW_WIDTH;
  private int windowHeight = WINDOW_HEIGHT;
  private int sidePanel;
  private int footer;
  private double displayScale = 1;
  private boolean wholeScaling;
  private boolean cursorShown = true;
  private boolean textWanted;

  /** Takes the window's size in pixels, which later fine print follows. */
  public void setWindowSize(int width, int height) {
    windowWidth = Math.max(1, width);
    windowHeight = Math.max(1, height);
  }

  /** Takes how much the desktop enlarges everything, which later fine print follows too. */
  public void setDisplayScale(double scale) {
    displayScale = scale;
  }

  /** Chooses whether {@link #picture} enlarges by whole numbers only. */
  public void setWholeScaling(boolean whole) {
    wholeScaling = whole;
  }

  /** Starts a frame, and returns the scene's canvas as the last frame of that size left it. */
  public Canvas begin(int width, int height) {
    signsShown = false;
    finePrintShown = false;
    sidePanel = 0;
    footer = 0;
    scene = sized(scene, width, height);
    return scene;
  }

  public Canvas scene() {
    return scene;
  }

  /**
   * Returns a 640x400 layer that is centred on the scene, and clear at its first use in a frame.
   */
  public Canvas signs() {
    if (!signsShown) {
      signsShown = true;
      signs = sized(signs, SIGNS_WIDTH, SIGNS_HEIGHT);
      signs.clear(0);
    }
    return signs;
  }

  /**
   * As {@link #signs}, for a layer that covers the window and is enlarged only in a very large one.
   */
  public Canvas finePrint() {
    if (!finePrintShown) {
      finePrintShown = true;
      int scale = finePrintScale();
      finePrint = sized(finePrint, windowWidth / scale, windowHeight / scale);
      finePrint.clear(0);
    }
    return finePrint;
  }

  private int finePrintScale() {
    int byWindow = Math.min(windowWidth / WINDOW_WIDTH, windowHeight / WINDOW_HEIGHT);
    int largest = Math.min(windowWidth / SIGNS_WIDTH, windowHeight / SIGNS_HEIGHT);
    return Ints.max(1, byWindow, Math.min(largest, (int) Math.round(displayScale)));
  }

  private static Canvas sized(Canvas old, int width, int height) {
    return old.width() == width && old.height() == height ? old : new Canvas(width, height);
  }

  /**
   * Keeps the scene clear of that many pixels at the right of the fine print, unless too little of
   * the window would be left.
   */
  public void makeRoomAtRight(int pixels) {
    int left = windowWidth * (finePrint().width() - pixels) / finePrint.width();
    sidePanel = left >= SIGNS_WIDTH ? pixels : 0;
  }

  /** As {@link #makeRoomAtRight}, for the bottom. */
  public void makeRoomBelow(int pixels) {
    int left = windowHeight * (finePrint().height() - pixels) / finePrint.height();
    footer = left >= scene.height() ? pixels : 0;
  }

  /** Returns the layers over the scene that were used in this frame, the lowest first. */
  public List<Canvas> overlays() {
    return layers(windowWidth, windowHeight, true).stream()
        .skip(1)
        .map(Layer::canvas)
        .toList();
  }

  /** Returns the scene and then its overlays, fitted to a window as by {@link Viewport#fit}. */
  public List<Layer> layers(int width, int height, boolean whole) {
    int across = width - sidePanel * width / finePrint.width();
    int down = height - footer * height / finePrint.height();
    // Next to a panel, rounding down could halve the scene.
    boolean rounded = whole && sidePanel == 0 && footer == 0;
    List<Layer> layers = new ArrayList<>();
    layers.add(new Layer(scene, Viewport.fit(scene, across, down, rounded), false));
    if (signsShown) {
      layers.add(new Layer(signs, Viewport.fit(signs, across, down, rounded), true));
    }
    if (finePrintShown) {
      layers.add(new Layer(finePrint, Viewport.fit(finePrint, width, height, true), true));
    }
    return layers;
  }

  /** Returns all that a window of that size shows: the scene, its margins, then the overlays. */
  public List<Layer> picture(int width, int height) {
    List<Layer> layers = layers(width, height, wholeScaling);
    layers.addAll(1, Margins.around(layers.get(0), width, height));
    return layers;
  }

  /** Returns whether the scene shows a text field, so that keys should also type. */
  public boolean isTextWanted() {
    return textWanted;
  }

  public void wantText(boolean wanted) {
    textWanted = wanted;
  }

  public boolean isCursorShown() {
    return cursorShown;
  }

  public void showCursor(boolean shown) {
    cursorShown = shown;
  }

  /** Returns the picture that a window of that size would show. */
  public Canvas flatten(int width, int height) {
    Canvas flat = new Canvas(width, height);
    for (Layer layer : picture(width, height)) {
      lay(layer.canvas(), layer.place(), flat, layer.translucent());
    }
    return flat;
  }

  private static void lay(Canvas layer, Viewport place, Canvas flat, boolean translucent) {
    for (int y = 0; y < place.height(); y++) {
      int row = y * layer.height() / place.height() * layer.width();
      for (int x = 0; x < place.width(); x++) {
        int pixel = layer.pixels()[row + x * layer.width() / place.width()];
        flat.blend(place.x() + x, place.y() + y, pixel, translucent ? (pixel >>> 24) / 255.0 : 1);
      }
    }
  }
}
