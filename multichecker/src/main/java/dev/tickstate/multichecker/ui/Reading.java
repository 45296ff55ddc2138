package dev.tickstate.multichecker.ui;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickstate.multichecker.DialogueLog;
import dev.tickstate.multichecker.Multichecker;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * How the player likes to read dialogue. At first a line shows at once and waits for accept. Its
 * time is the {@linkplain Multichecker#timeShown() menu's}, so the game must tick the menus as well
 * as the UI. No save holds these settings.
 *
 * @since 0.3.0
 */
public final class Reading {
  /** However fast a line appears, it does not move on by itself before it could be read. */
  private static final double LETTERS_READ_PER_SECOND = 20;

  private static final double NANOS_PER_SECOND = 1e9;

  private double lettersPerSecond;
  private boolean autoAdvance;
  private Duration autoWait = Duration.ofSeconds(1);
  private boolean skipping;
  private boolean controls;
  private BooleanSupplier busy = () -> false;

  Reading() {}

  /** Returns how fast a line appears; 0 for at once. */
  public double lettersPerSecond() {
    return lettersPerSecond;
  }

  /**
   * Makes lines appear letter by letter, or with 0 at once. Accept completes a line that is still
   * appearing.
   *
   * @throws IllegalArgumentException unless it is 0, or from 1 to 10,000
   */
  public void setLettersPerSecond(double speed) {
    checkArgument(
        speed == 0 || (speed >= 1 && speed <= 10_000),
        "The speed must be 0, or 1 to 10,000 letters a second, but is %s",
        speed);
    lettersPerSecond = speed;
  }

  /** Returns whether every line moves on by itself. */
  public boolean isAutoAdvancing() {
    return autoAdvance;
  }

  /** Makes every line move on by itself. A choice always waits for the player. */
  public void setAutoAdvancing(boolean on) {
    autoAdvance = on;
  }

  /**
   * Sets how long a line that moves on by itself stays after it has appeared and could be read, at
   * 20 letters a second; one second unless set. A menu's own {@code auto_advance} wins.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public void setAutoWait(Duration wait) {
    checkArgument(!wait.isNegative(), "The wait cannot be %s", wait);
    autoWait = wait;
  }

  /** Keeps a line from moving on by itself while that is true, as while a voice is speaking. */
  public void waitWhile(BooleanSupplier speaking) {
    busy = requireNonNull(speaking);
  }

  /** Returns whether lines are being skipped. */
  public boolean isSkipping() {
    return skipping;
  }

  /**
   * Skips one {@linkplain DialogueLog#isSeen seen} line a tick. It turns itself off at a new line,
   * at a choice, and when the conversation ends.
   */
  public void setSkipping(boolean on) {
    skipping = on;
  }

  /**
   * Gives the player three more controls in dialogue, each with a hint that can be tapped:
   * {@code ACTION_1} for the backlog, {@code ACTION_2} for advancing by itself and {@code ACTION_3}
   * for skipping.
   */
  public void offerControls(boolean offered) {
    controls = offered;
  }

  boolean offersControlsIn(Multichecker menu) {
    return controls && menu.lastLine().isPresent();
  }

  /** Returns how many code points of a menu's line show. */
  int revealed(Multichecker menu, String line) {
    if (menu.line().isEmpty() || menu.timeShown().compareTo(timeToAppear(line)) >= 0) {
      return lengthOf(line);
    }
    int letters = (int) (menu.timeShown().toNanos() * lettersPerSecond / NANOS_PER_SECOND);
    int end = line.offsetByCodePoints(0, Math.min(letters, lengthOf(line)));
    // An accent comes with its letter.
    while (end < line.length()
        && Character.getType(line.charAt(end)) == Character.NON_SPACING_MARK) {
      end++;
    }
    return line.codePointCount(0, end);
  }

  Duration timeToAppear(String line) {
    return lettersPerSecond == 0 ? Duration.ZERO : timeFor(line, lettersPerSecond);
  }

  boolean advancesByItself(Multichecker menu) {
    return autoAdvance || !menu.definition().autoAdvance().isZero();
  }

  /** Returns whether a line that advances by itself has had its time. */
  boolean isOver(Multichecker menu, String line) {
    Duration own = menu.definition().autoAdvance();
    Duration needed =
        Collections.max(List.of(timeToAppear(line), timeFor(line, LETTERS_READ_PER_SECOND)));
    return menu.timeShown().minus(needed).compareTo(own.isZero() ? autoWait : own) >= 0
        && !busy.getAsBoolean();
  }

  private static Duration timeFor(String line, double lettersPerSecond) {
    return Duration.ofNanos((long) Math.ceil(lengthOf(line) * NANOS_PER_SECOND / lettersPerSecond));
  }

  private static int lengthOf(String line) {
    return line.codePointCount(0, line.length());
  }
}
