package dev.tickstate.demo.lily;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The player's best scores, by a boss's id or {@link #RUSH}. */
record Bests(SortedMap<String, Score> scores) {
  static final String RUSH = "rush";
  static final Bests NONE = new Bests(ImmutableSortedMap.of());
  static final SaveFormat<Bests> FORMAT =
      SaveFormat.of("tickstate-demo-lily-bests", 1, Codec.of(Bests::write, Bests::read));

  Optional<Score> of(String challenge) {
    return Optional.ofNullable(scores.get(challenge));
  }

  Bests with(String challenge, Score score) {
    SortedMap<String, Score> more = new TreeMap<>(scores);
    more.merge(challenge, score, Score::best);
    return new Bests(more);
  }

  private SaveData write() {
    SaveData.Builder all = SaveData.builder();
    scores.forEach((challenge, score) -> all.put(
        challenge,
        SaveData.builder().put("ticks", score.ticks()).put("hits", score.hits()).build()));
    return SaveData.builder().put("bests", all.build()).build();
  }

  private static Bests read(SaveData data) {
    SaveData all = data.getData("bests");
    return new Bests(new TreeMap<>(Maps.toMap(
        all.keys(),
        challenge -> new Score(
            all.getData(challenge).getLong("ticks", 0, Long.MAX_VALUE),
            all.getData(challenge).getLong("hits", 0, Long.MAX_VALUE)))));
  }
}
