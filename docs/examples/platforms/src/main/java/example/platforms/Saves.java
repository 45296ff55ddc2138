package example.platforms;

import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.SeededRandom;

/** Saves as strings, which a browser game would keep in its local storage. */
final class Saves {
  static final SaveFormat<SaveData> FORMAT = SaveFormat.of("sample", 1, Codec.ofData());

  private Saves() {}

  static void strings() {
    var random = new SeededRandom(3);
    long trail = 0;
    int changed = 0;
    for (int i = 0; i < 2000; i++) {
      SaveData data = SaveData.builder()
          .put("name", "Zoë \"" + (char) random.nextInt(0x10000))
          .put("seed", random.nextLong())
          .put("x", random.nextDouble() * 1000)
          .put("any", Double.longBitsToDouble(random.nextLong() & ~(1L << 52)))
          .build();
      SaveData read = FORMAT.fromText(FORMAT.toText(data));
      changed += read.equals(data) ? 0 : 1;
      trail = trail * 31 + read.checksum();
    }
    System.out.println("saves " + trail + ", changed " + changed);
    System.out.println(
        FORMAT.toText(SaveData.builder().put("speed", 1.5).putInts("at", 3, 4).build()));
    try {
      FORMAT.fromText("{\"format\": }");
    } catch (SaveException e) {
      System.out.println(e.getMessage());
    }
  }
}
