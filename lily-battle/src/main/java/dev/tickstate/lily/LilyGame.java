package dev.tickstate.lily;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveException;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.lily.boss.Boss;
import java.util.List;

/** The rules as replays and tools see them, with the bosses that stored games may name. */
final class LilyGame implements Game<LilySettings, LilyInput, LilyView, LilyEvent> {
  private final ImmutableList<Boss> known;

  LilyGame(List<Boss> own) {
    this.known = ImmutableSet.<Boss>builder()
        .addAll(Boss.shipped())
        .add(Boss.dummy())
        .addAll(own)
        .build()
        .asList();
    checkArgument(
        known.stream().map(Boss::id).distinct().count() == known.size(),
        "Two of %s have the same id",
        own);
  }

  @Override
  public String name() {
    return "lily";
  }

  @Override
  public int rules() {
    return LilySettings.RULES;
  }

  @Override
  public int oldestRules() {
    return 1;
  }

  @Override
  public LilyQuest start(long seed, LilySettings settings, Engine engine) {
    return LilyQuest.start(seed, settings, engine);
  }

  @Override
  public LilyQuest restore(Engine engine, SaveData snapshot) {
    try {
      return new LilyQuest(settingsCodec().read(snapshot.getData("settings")), engine, snapshot);
    } catch (IllegalArgumentException e) {
      throw new SaveException("in a game of Lily Quest: " + e.getMessage(), e);
    }
  }

  @Override
  public Codec<LilySettings> settingsCodec() {
    return Codec.of(LilySettings::toData, data -> LilySettings.fromData(data, known));
  }

  @Override
  public Codec<LilyInput> inputCodec() {
    return Codec.of(LilyInput::toData, LilyInput::fromData);
  }
}
