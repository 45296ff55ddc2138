/** A seeded generator. Transcripts.java has the same one, so both sides make the same choices. */
export function dice(seed) {
  let state = seed * 7919 + 1;
  const below = count => (state = (state * 16807) % 2147483647) % count;
  return { below, pick: list => list[below(list.length)] };
}
