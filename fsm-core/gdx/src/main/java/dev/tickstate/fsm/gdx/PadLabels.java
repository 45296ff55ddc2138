package dev.tickstate.fsm.gdx;

import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.input.PadControl;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What is printed on a pad's buttons. libGDX tells only its name, so that has to decide. */
final class PadLabels {
  /** Sony's pads call themselves plain "Wireless Controller" over Bluetooth. */
  private static final Pattern SONY =
      Pattern.compile("\\bps[345]\\b|playstation|dualshock|dualsense|sony|^wireless controller$");

  private static final Pattern NINTENDO =
      Pattern.compile("nintendo|switch|joy-con|^pro controller$");

  private static final Map<Control, String> PLAYSTATION = Map.of(
      PadControl.SOUTH, "Cross",
      PadControl.EAST, "Circle",
      PadControl.WEST, "Square",
      PadControl.NORTH, "Triangle",
      PadControl.START, "Options",
      PadControl.SELECT, "Share",
      PadControl.LEFT_SHOULDER, "L1",
      PadControl.RIGHT_SHOULDER, "R1",
      PadControl.LEFT_TRIGGER, "L2",
      PadControl.RIGHT_TRIGGER, "R2");

  /** The desktop back end reports these pads' face buttons by letter, so those labels are right. */
  private static final Map<Control, String> SWITCH = Map.of(
      PadControl.START, "(+)",
      PadControl.SELECT, "(-)",
      PadControl.LEFT_SHOULDER, "L",
      PadControl.RIGHT_SHOULDER, "R",
      PadControl.LEFT_TRIGGER, "ZL",
      PadControl.RIGHT_TRIGGER, "ZR");

  private PadLabels() {}

  /** Returns the labels that differ from an Xbox pad's. */
  static Map<Control, String> of(String padName) {
    String name = padName.strip().toLowerCase(Locale.ROOT);
    if (SONY.matcher(name).find()) {
      return PLAYSTATION;
    }
    return NINTENDO.matcher(name).find() ? SWITCH : Map.of();
  }
}
