package dev.tickstate.fsm.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.ui.CheckBox.CheckBoxStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Label.LabelStyle;
import com.badlogic.gdx.scenes.scene2d.ui.List.ListStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Slider.SliderStyle;
import com.badlogic.gdx.scenes.scene2d.ui.TextField.TextFieldStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Window.WindowStyle;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Theme.Role;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The look of a {@link MenuWidget}. Like scene2d's own styles it has public fields, and a skin's
 * JSON can define it. Every field is optional: where a drawable is missing, the widget draws a
 * plain shape in these colours. Spacing follows the font's line height.
 *
 * @since 0.2.0
 */
public final class MenuStyle {
  /** The font; libGDX's built-in one if null. */
  public @Nullable BitmapFont font;

  /** The font of headings; {@link #font} if null. */
  public @Nullable BitmapFont headingFont;

  /** The colour of the panel, where there is no {@link #background}. */
  public Color panelColor;

  /** The colour of ordinary text. */
  public Color textColor;

  /** The colour of headings and of a speaker's name. */
  public Color headingColor;

  /** The colour of values, marks and the names of controls. */
  public Color accentColor;

  /** The colour of hints, lines and what is locked. */
  public Color mutedColor;

  /** The colour of the reason for a lock. */
  public Color warningColor;

  /** The colour of everything in the row that has focus. */
  public Color focusTextColor;

  /** The panel. Its padding is kept clear. */
  public @Nullable Drawable background;

  /** The bar behind the row that has focus. */
  public @Nullable Drawable focus;

  /** A switch that is on. */
  public @Nullable Drawable toggleOn;

  /** A switch that is off. */
  public @Nullable Drawable toggleOff;

  /** The chosen one of a group. */
  public @Nullable Drawable radioOn;

  /** The others of a group. */
  public @Nullable Drawable radioOff;

  /** The line along which a slider moves. */
  public @Nullable Drawable sliderTrack;

  /** A slider's handle. */
  public @Nullable Drawable sliderKnob;

  /** The box around a text field. */
  public @Nullable Drawable field;

  /** The panel's width, where there is room for it; 28 line heights if 0. */
  public float width;

  /** Creates a style in the colours of {@link Theme#MIDNIGHT}. */
  public MenuStyle() {
    this(Theme.MIDNIGHT);
  }

  /** Creates a style in a theme's colours. */
  public MenuStyle(Theme theme) {
    panelColor = rgb(theme.style(Role.BODY).background());
    textColor = rgb(theme.style(Role.BODY).foreground());
    headingColor = rgb(theme.style(Role.HEADER).foreground());
    accentColor = rgb(theme.style(Role.ACCENT).foreground());
    mutedColor = rgb(theme.style(Role.MUTED).foreground());
    warningColor = rgb(theme.style(Role.WARNING).foreground());
    focusTextColor = rgb(theme.style(Role.HIGHLIGHT).foreground());
  }

  /**
   * Returns the skin's own {@code MenuStyle} named "default". If it has none, returns a new one
   * made from whichever it has of the default label, window, list, check box, slider and text
   * field, and of a check box named "radio".
   */
  public static MenuStyle of(Skin skin) {
    return find(skin, "default", MenuStyle.class).orElseGet(() -> borrowedFrom(skin));
  }

  private static MenuStyle borrowedFrom(Skin skin) {
    MenuStyle style = new MenuStyle();
    find(skin, "default", LabelStyle.class).ifPresent(label -> {
      style.font = label.font;
      style.takeTextColor(label.fontColor == null ? Color.WHITE : label.fontColor);
    });
    find(skin, "default", WindowStyle.class).ifPresent(window -> {
      style.background = window.background;
      style.headingFont = window.titleFont;
    });
    find(skin, "default", ListStyle.class).ifPresent(list -> {
      style.focus = list.selection;
      style.focusTextColor = list.fontColorSelected;
    });
    find(skin, "default", CheckBoxStyle.class).ifPresent(box -> {
      style.toggleOn = box.checkboxOn;
      style.toggleOff = box.checkboxOff;
    });
    find(skin, "radio", CheckBoxStyle.class).ifPresent(box -> {
      style.radioOn = box.checkboxOn;
      style.radioOff = box.checkboxOff;
    });
    find(skin, "default-horizontal", SliderStyle.class).ifPresent(slider -> {
      style.sliderTrack = slider.background;
      style.sliderKnob = slider.knob;
    });
    find(skin, "default", TextFieldStyle.class).ifPresent(text -> style.field = text.background);
    return style;
  }

  /** Dark text means a light skin, on which the usual pale accents could not be read. */
  private void takeTextColor(Color color) {
    if (color.r + color.g + color.b < 1.5f) {
      MenuStyle light = new MenuStyle(Theme.PAPER);
      panelColor = light.panelColor;
      headingColor = light.headingColor;
      accentColor = light.accentColor;
      mutedColor = light.mutedColor;
      warningColor = light.warningColor;
      focusTextColor = light.focusTextColor;
    }
    textColor = color;
  }

  private static <T> Optional<T> find(Skin skin, String name, Class<T> type) {
    return Optional.ofNullable(skin.optional(name, type));
  }

  Color colorOf(Role role) {
    return switch (role) {
      case BODY -> textColor;
      case HEADER -> headingColor;
      case ACCENT, HIGHLIGHT -> accentColor;
      case MUTED -> mutedColor;
      case WARNING -> warningColor;
    };
  }

  static Color rgb(int rgb) {
    return new Color(rgb << 8 | 0xFF);
  }
}
