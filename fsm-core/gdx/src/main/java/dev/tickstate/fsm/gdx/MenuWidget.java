package dev.tickstate.fsm.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.Pointer;
import dev.tickstate.fsm.input.Touch;
import dev.tickstate.fsm.menu.Hit;
import dev.tickstate.fsm.menu.MenuFrame;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.menu.MenuStack;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link MenuStack}, or any other source of menus, on a stage. Call {@link #tick} once a
 * logic step; it finds what is under the pointer by itself, so the stage need not be an input
 * processor. A row is chosen when the finger or mouse button lifts, and a list or text scrolls by
 * swiping.
 *
 * <p>The widget is an area in which a panel stands, as tall as the menu needs; rows and text scroll
 * where it is too low. Until it is given a size or put in a table, the area is its whole parent.
 * The panel is laid out again only when the menu or that area changes. Dispose of the widget when
 * done.
 *
 * @since 0.2.0
 */
public final class MenuWidget extends Widget implements Disposable {
  private static final int BLINK_TICKS = 30;

  /** Asking for another number of rows can bring a wider one into view, which changes it again. */
  private static final int MAX_FITTINGS = 4;

  private final Pixel pixel = new Pixel();
  private final Vector2 point = new Vector2();
  private MenuSource source;
  private MenuStyle style;
  private @Nullable BitmapFont builtInFont;
  private int align = Align.center;
  private boolean fillsParent = true;

  private @Nullable MenuFrame frame;
  private @Nullable Drawing drawing;
  private Room room = new Room();
  private int lines = 8;
  private int textLinesInView;
  private int textLines;
  private int firstTextLine;
  private @Nullable Drag drag;
  private long ticks;

  /** Creates a widget that needs no assets: it has libGDX's built-in font and plain shapes. */
  public MenuWidget(MenuSource source) {
    this(source, new MenuStyle());
  }

  /** Creates a widget that looks like the rest of a skin; see {@link MenuStyle#of}. */
  public MenuWidget(MenuSource source, Skin skin) {
    this(source, MenuStyle.of(skin));
  }

  /** Creates a widget in that style. */
  public MenuWidget(MenuSource source, MenuStyle style) {
    this.source = requireNonNull(source);
    this.style = requireNonNull(style);
  }

  /** Shows another menu from now on. */
  public void setSource(MenuSource source) {
    this.source = requireNonNull(source);
    forget();
  }

  /** Changes the look. Call it also after changing the fields of the present style. */
  public void setStyle(MenuStyle style) {
    this.style = requireNonNull(style);
    forget();
    invalidateHierarchy();
  }

  /**
   * Sets where the panel stands in the widget, as a constant of {@link Align}; centred at first.
   */
  public void setAlignment(int align) {
    this.align = align;
  }

  /**
   * Gives the menu one tick's input. While the widget is invisible or off the stage, the menu gets
   * nothing.
   *
   * @param input with the pointer in screen coordinates, as {@link GdxInput} gives it
   * @return whether a menu took the input, so that the game should not act on it
   */
  public boolean tick(Input input) {
    if (getStage() == null || !ascendantsVisible()) {
      return false;
    }
    ticks++;
    if (drawing == null || frame == null) {
      drag = null;
      return source.tick(input, Hit.NONE);
    }
    Pointer pointer = input.pointer();
    Hit under = locate(drawing, pointer.x(), pointer.y());
    if (pointer.clicked()) {
      // Hints, lines of dialogue and scroll bars cannot be swiped, so they act at once.
      boolean waits = !(under instanceof Hit.Give || under instanceof Hit.Scroll);
      drag = waits ? new Drag(frame, drawing, under, point.x, point.y) : null;
      if (drawing.field != null && drawing.field.contains(point.x, point.y)) {
        // The player can put the keyboard away, and libGDX does not say so.
        Gdx.input.setOnscreenKeyboardVisible(true);
      }
    }
    if (drag == null) {
      return source.tick(input, under);
    }
    Touch touch = input.touch();
    boolean stands = drag.belongsTo(frame) && (touch.x() != -1 || touch.y() != -1);
    Optional<Hit> click = Optional.empty();
    if (stands && (pointer.moved() || pointer.clicked() || !touch.isDown())) {
      Hit reached = locate(drawing, touch.x(), touch.y());
      click = drag.follow(point.x, point.y, touch.isDown(), reached, source);
    }
    if (!stands || !touch.isDown()) {
      drag = null;
    }
    return source.tick(
        input.withPointer(
            new Pointer(touch.x(), touch.y(), false, click.isPresent(), pointer.scroll())),
        click.orElse(Hit.NONE));
  }

  /**
   * Returns the frame that was drawn last, if a menu shows: for a screen reader, or for choosing a
   * portrait by its tags.
   *
   * @since 0.3.0
   */
  public Optional<MenuFrame> shown() {
    return Optional.ofNullable(frame);
  }

  /** Returns what lies at a place on the screen, and leaves that place on the panel in a field. */
  private Hit locate(Drawing panel, double screenX, double screenY) {
    screenToLocalCoordinates(point.set((float) screenX, (float) screenY));
    point.set(point.x - panelLeft(panel), panelTop(panel) - point.y);
    return panel.areas.under(new Pointer(point.x, point.y, false, false, 0));
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    Drawing current = refresh();
    if (current != null) {
      current.draw(
          batch,
          pixel.texture,
          getX() + panelLeft(current),
          getY() + panelTop(current),
          getColor().a * parentAlpha,
          ticks / BLINK_TICKS % 2 == 0);
    }
  }

  /** Brings the picture up to date, and returns it; the same one while nothing has changed. */
  @Nullable
  Drawing refresh() {
    followParent();
    validate();
    MenuFrame next = source.frame(lines).orElse(null);
    if (next == null) {
      forget();
    } else if (drawing == null
        || !next.equals(frame)
        || source.fitText(textLinesInView, textLines) != firstTextLine) {
      layOut(next);
    }
    return drawing;
  }

  private void layOut(MenuFrame changed) {
    MenuFrame next = changed;
    if (frame == null
        || !next.heading().equals(frame.heading())
        || Room.rowCount(next) != Room.rowCount(frame)) {
      room = new Room();
    }
    Panel panel = measure(next);
    for (int i = 0; i < MAX_FITTINGS && panel.capacity != lines; i++) {
      lines = panel.capacity;
      next = source.frame(lines).orElse(next);
      panel = measure(next);
    }
    textLinesInView = panel.textLinesInView;
    textLines = panel.text.size();
    firstTextLine = source.fitText(textLinesInView, textLines);
    drawing = panel.paint(firstTextLine);
    show(next);
  }

  private Panel measure(MenuFrame shown) {
    float margins = 2 * margin();
    return new Panel(shown, style, font(), getWidth() - margins, getHeight() - margins, room);
  }

  private void forget() {
    drawing = null;
    show(null);
  }

  /** A phone has no keys until it is asked for them. */
  private void show(@Nullable MenuFrame next) {
    boolean hadField = frame != null && frame.field().isPresent();
    frame = next;
    if (hadField != (next != null && next.field().isPresent())) {
      Gdx.input.setOnscreenKeyboardVisible(!hadField);
    }
  }

  private void followParent() {
    Stage stage = getStage();
    if (fillsParent && stage != null) {
      boolean onRoot = getParent().equals(stage.getRoot());
      setSize(
          onRoot ? stage.getWidth() : getParent().getWidth(),
          onRoot ? stage.getHeight() : getParent().getHeight());
      fillsParent = true;
    }
  }

  @Override
  protected void sizeChanged() {
    super.sizeChanged();
    fillsParent = false;
    drawing = null;
    room = new Room();
  }

  @Override
  protected void setStage(@Nullable Stage stage) {
    super.setStage(stage);
    forget();
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (!visible) {
      forget();
    }
  }

  /** Only the panel stops a touch, so that actors beside it stay in reach. */
  @Override
  public @Nullable Actor hit(float x, float y, boolean touchable) {
    boolean onPanel = drawing != null
        && x >= panelLeft(drawing)
        && x < panelLeft(drawing) + drawing.width
        && y <= panelTop(drawing)
        && y > panelTop(drawing) - drawing.height;
    return onPanel ? super.hit(x, y, touchable) : null;
  }

  @Override
  public float getPrefWidth() {
    return Panel.usualWidth(style, font()) + 2 * margin();
  }

  @Override
  public float getPrefHeight() {
    return 20 * font().getLineHeight();
  }

  @Override
  public float getMinWidth() {
    return 0;
  }

  @Override
  public float getMinHeight() {
    return 0;
  }

  float panelLeft(Drawing panel) {
    float spare = getWidth() - panel.width;
    return Math.round(
        Align.isLeft(align) ? margin() : Align.isRight(align) ? spare - margin() : spare / 2);
  }

  float panelTop(Drawing panel) {
    float spare = getHeight() - panel.height;
    float below =
        Align.isBottom(align) ? margin() : Align.isTop(align) ? spare - margin() : spare / 2;
    return Math.round(below + panel.height);
  }

  private float margin() {
    return Math.round(font().getLineHeight() / 2);
  }

  private BitmapFont font() {
    if (style.font != null) {
      return style.font;
    }
    if (builtInFont == null) {
      builtInFont = new BitmapFont();
      builtInFont.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    }
    return builtInFont;
  }

  /** Frees what the widget made for itself. The style's fonts and drawables stay the game's. */
  @Override
  public void dispose() {
    pixel.dispose();
    if (builtInFont != null) {
      builtInFont.dispose();
      builtInFont = null;
    }
  }
}
