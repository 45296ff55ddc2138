package dev.tickstate.demo.gfx;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/**
 * The palette for pixel art. Each colour has a letter for sprite files, and names its neighbours by
 * theirs.
 */
public enum Ink implements Paint {
  CLEAR('.', Sprite.CLEAR, "...."),
  BLACK('k', 0x1a1226, "knkk"),
  NIGHT('n', 0x2b2344, "kdkn"),
  DUSK('d', 0x433a63, "nsnd"),
  SLATE('s', 0x6b6590, "dguv"),
  GREY('g', 0xa19fbf, "slUF"),
  PALE('l', 0xd9dcec, "gwgf"),
  WHITE('w', 0xffffff, "lwlY"),
  MAROON('m', 0x5c2140, "nrnm"),
  RED('r', 0xb8324b, "mRvr"),
  CORAL('R', 0xf0606a, "rpVR"),
  PINK('p', 0xff9dc0, "RPUR"),
  PETAL('P', 0xffd6e2, "pwgp"),
  BARK('b', 0x4a2e2e, "kBnb"),
  BROWN('B', 0x7d4e36, "btub"),
  TAN('t', 0xb9804c, "BFdB"),
  ORANGE('o', 0xf08a3c, "ryVo"),
  GOLD('y', 0xffc94d, "oYgo"),
  CREAM('Y', 0xfff2a8, "ywly"),
  SKIN('f', 0xffcfa6, "FYgF"),
  CLAY('F', 0xd9957a, "tfst"),
  PINE('e', 0x173a3a, "kEkn"),
  MOSS('E', 0x27594a, "eGnm"),
  GRASS('G', 0x3d7d4c, "EHuB"),
  LEAF('H', 0x5ea351, "GLUt"),
  LIME('L', 0xa6d968, "HYco"),
  NAVY('u', 0x25397a, "nUnv"),
  BLUE('U', 0x3b72c4, "ucuV"),
  CYAN('c', 0x5fd0e8, "UCUp"),
  ICE('C', 0xc4fbff, "cwcf"),
  VIOLET('v', 0x53307f, "nVuv"),
  PURPLE('V', 0x9455c9, "vxUV"),
  ORCHID('x', 0xdc8cf5, "VPcx");

  private static final Ink[] BY_LETTER = new Ink[128];

  /** No two colours of the palette leave the same remainder when they are divided by this. */
  private static final int MODULUS = 172;

  private static final Ink[] BY_REMAINDER = new Ink[MODULUS];

  static {
    Arrays.fill(BY_LETTER, CLEAR);
    Arrays.fill(BY_REMAINDER, CLEAR);
    for (Ink ink : values()) {
      BY_LETTER[ink.letter] = ink;
      BY_REMAINDER[(ink.rgb & 0xFFFFFF) % MODULUS] = ink;
    }
  }

  private final char letter;
  private final int rgb;
  private final char darker;
  private final char lighter;
  private final char frozen;
  private final char evening;

  Ink(char letter, int rgb, String neighbours) {
    this.letter = letter;
    this.rgb = rgb;
    this.darker = neighbours.charAt(0);
    this.lighter = neighbours.charAt(1);
    this.frozen = neighbours.charAt(2);
    this.evening = neighbours.charAt(3);
  }

  /** Returns the colour that a sprite file means by a letter. */
  public static Ink of(char letter) {
    checkArgument(
        letter < BY_LETTER.length && BY_LETTER[letter].letter == letter,
        "'%s' is no colour of the palette",
        letter);
    return BY_LETTER[letter];
  }

  /** Returns the ink of a pixel, or {@link #CLEAR} if its colour is not on the palette. */
  public static Ink ofPixel(int pixel) {
    Ink found = BY_REMAINDER[(pixel & 0xFFFFFF) % MODULUS];
    return found.rgb == pixel ? found : CLEAR;
  }

  public int rgb() {
    return rgb;
  }

  public Ink darker() {
    return BY_LETTER[darker];
  }

  public Ink lighter() {
    return BY_LETTER[lighter];
  }

  /** Returns the cold colour that stands for this one in bullet time. */
  public Ink frozen() {
    return BY_LETTER[frozen];
  }

  /** Returns the warm colour that stands for this one at sunset. */
  public Ink evening() {
    return BY_LETTER[evening];
  }

  @Override
  public int over(int below, int x, int y) {
    return this == CLEAR ? below : rgb;
  }
}
