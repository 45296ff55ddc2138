package dev.tickstate.demo.lily;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.tickstate.demo.gfx.Shapes;
import dev.tickstate.demo.sound.Clip;
import dev.tickstate.fsm.sim.SeededRandom;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Synthesises a looping piece for lead, arpeggio, bass and drums. Its file has a line {@code tempo
 * BPM}, a line {@code drums} with eight of {@code k} (kick), {@code s} (snare), {@code h} (hat) or
 * {@code .}, and then a line for each bar: a chord, a bar line and eight notes, where {@code -}
 * holds and {@code .} rests.
 */
final class Tune {
  private static final int STEPS = 8;
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();
  private static final String SCALE = "C.D.EF.G.A.B";

  private final float[] samples;
  private final int step;
  private final SeededRandom noise = new SeededRandom(3);

  private Tune(int bars, int tempo) {
    step = Clip.RATE * 30 / tempo;
    samples = new float[bars * STEPS * step];
  }

  static float[] render(String text) {
    List<List<String>> lines =
        text.lines().filter(line -> !line.isBlank()).map(WORDS::splitToList).toList();
    List<List<String>> bars = lines.subList(2, lines.size());
    Tune tune = new Tune(bars.size(), Integer.parseInt(lines.get(0).get(1)));
    for (int bar = 0; bar < bars.size(); bar++) {
      List<String> words = bars.get(bar);
      checkArgument(
          words.size() == STEPS + 2,
          "bar %s needs a chord, a bar line and %s notes",
          bar + 1,
          STEPS);
      tune.accompany(bar * STEPS, words.get(0), lines.get(1).subList(1, STEPS + 1));
      tune.sing(bar * STEPS, words.subList(2, words.size()));
    }
    return tune.samples;
  }

  private void sing(int start, List<String> notes) {
    for (int i = 0; i < STEPS; i++) {
      String note = notes.get(i);
      if (Character.isLetter(note.charAt(0))) {
        int length =
            1 + (int) notes.stream().skip(i + 1L).takeWhile("-"::equals).count();
        int pitch = semitone(note) + 12 * (Character.digit(note.charAt(note.length() - 1), 10) + 1);
        tone(start + i, length, pitch, 0.085, Tune::reed);
        tone(start + i + 1.5, length, pitch, 0.025, Tune::triangle);
      }
    }
  }

  private void accompany(int start, String chord, List<String> drums) {
    int root = semitone(chord);
    int[] arpeggio = {0, 7, 12, chord.endsWith("m") ? 15 : 16};
    for (int i = 0; i < STEPS; i++) {
      tone(start + i, 1.4, 48 + root + arpeggio[i % arpeggio.length], 0.045, Tune::triangle);
      String drum = drums.get(i);
      if (i == 0 || !drum.equals(".")) {
        tone(start + i, 0.9, 36 + root + (drum.equals("s") ? 7 : 0), 0.14, Tune::triangle);
      }
      switch (drum) {
        case "k" ->
          mix(
              start + i,
              0.11 * Clip.RATE,
              0.24,
              seconds -> Math.sin(Shapes.TURN * (140 - 450 * seconds) * seconds));
        case "s" -> mix(start + i, 0.09 * Clip.RATE, 0.08, seconds -> 2 * noise.nextDouble() - 1);
        case "h" -> mix(start + i, 0.02 * Clip.RATE, 0.035, seconds -> 2 * noise.nextDouble() - 1);
        default -> checkArgument(drum.equals("."), "%s is no drum", drum);
      }
    }
  }

  private void tone(
      double atStep, double steps, int pitch, double level, DoubleUnaryOperator wave) {
    double hertz = 440 * Math.pow(2, (pitch - 69) / 12.0);
    mix(
        atStep,
        steps * step,
        level,
        seconds -> wave.applyAsDouble(seconds * hertz - Math.floor(seconds * hertz)));
  }

  /** Adds a sound that dies away. What overhangs the end wraps round, so the loop has no seam. */
  private void mix(double atStep, double length, double level, DoubleUnaryOperator sound) {
    int start = (int) (atStep * step);
    for (int i = 0; i < length; i++) {
      double envelope = Math.min(1, i / 120.0) * (1 - i / length);
      samples[(start + i) % samples.length] +=
          (float) (level * envelope * sound.applyAsDouble((double) i / Clip.RATE));
    }
  }

  private static int semitone(String name) {
    int natural = SCALE.indexOf(name.charAt(0));
    checkArgument(natural >= 0, "%s is no note", name);
    return natural + (name.contains("#") ? 1 : 0) - (name.contains("b") ? 1 : 0);
  }

  private static double triangle(double phase) {
    return 4 * Math.abs(phase - 0.5) - 1;
  }

  private static double reed(double phase) {
    return Math.max(-0.8, Math.min(0.8, 3 * triangle(phase)));
  }
}
