package example.hero;

/** What happens to the hero. A hit carries its damage as an {@code Integer}. */
enum Cue {
  JUMP,
  RELEASE,
  SWING,
  HIT
}
