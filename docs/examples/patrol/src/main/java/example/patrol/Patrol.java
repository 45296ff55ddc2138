package example.patrol;

import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.sim.Game;

/** The wall as a game that can be recorded and checked. Its setting is the number of sentries. */
final class Patrol implements Game<Integer, Integer, String, String> {
  private static final Codec<Integer> NUMBER =
      Codec.of(number -> SaveData.builder().put("n", number).build(), data -> data.getInt("n"));

  @Override
  public String name() {
    return "patrol";
  }

  @Override
  public Wall start(long seed, Integer sentries, Engine engine) {
    return new Wall(sentries);
  }

  @Override
  public Wall restore(Engine engine, SaveData snapshot) {
    return new Wall(snapshot);
  }

  @Override
  public Codec<Integer> settingsCodec() {
    return NUMBER;
  }

  @Override
  public Codec<Integer> inputCodec() {
    return NUMBER;
  }
}
