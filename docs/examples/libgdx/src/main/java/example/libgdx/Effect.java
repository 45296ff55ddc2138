package example.libgdx;

/** Something that the player should see and hear. The rules only report it. */
enum Effect {
  JUMP("jump", 0xB9B4D8, 5, 0),
  SWING("swing", 0xFFD98A, 0, 0),
  HIT("hit", 0xFFFFFF, 6, 3),
  POP("pop", 0xB57BE8, 14, 0),
  COIN("coin", 0xFFE27A, 4, 0),
  HURT("hurt", 0xF0525F, 12, 10),
  DOWN("hurt", 0x5B8DE8, 40, 16),
  GREETING("kindle", 0xFFB454, 0, 0),
  KINDLE("kindle", 0xFFB454, 16, 0),
  LIGHT("light", 0xFFE9B0, 90, 20);

  final String sound;
  final int color;
  final int sparks;
  final int shakeTicks;

  Effect(String sound, int color, int sparks, int shakeTicks) {
    this.sound = sound;
    this.color = color;
    this.sparks = sparks;
    this.shakeTicks = shakeTicks;
  }
}
