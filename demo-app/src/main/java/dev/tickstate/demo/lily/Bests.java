package dev.tickstate.demo.lily;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.lily.boss.Boss;
import dev.tickstate.lily.boss.Rank;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The player's best scores and ranks, by a boss's id or {@link #RUSH}. */
record Bests(SortedMap<String, Score> scores, SortedMap<String, Rank> ranks) {
  static final String RUSH = "rush";
  static final Bests NONE = new Bests(ImmutableSortedMap.of(), ImmutableSortedMap.of());
  static final SaveFormat<Bests> FORMAT =
      SaveFormat.of("tickstate-demo-lily-bests", 1, Codec.of(Bests::write, Bests::read));

  Optional<Score> of(String challenge) {
    return Optional.ofNullable(scores.get(challenge));
  }

  Bests with(String challenge, Score score) {
    SortedMap<String, Score> more = new TreeMap<>(scores);
    more.merge(challenge, score, Score::best);
    return new Bests(more, ranks);
  }

  /** Earlier releases kept no rank, so their wins are ranked by the best time and hits. */
  Optional<Rank> rank(Boss boss) {
    return Optional.ofNullable(ranks.get(boss.id()))
        .or(() -> of(boss.id()).map(best -> best.rank(boss)));
  }

  Bests with(Boss boss, Score score) {
    SortedMap<String, Rank> more = new TreeMap<>(ranks);
    more.put(boss.id(), Comparators.min(score.rank(boss), rank(boss).orElse(Rank.C)));
    return new Bests(scores, more).with(boss.id(), score);
  }

  private SaveData write() {
    SaveData.Builder all = SaveData.builder();
    scores.forEach((challenge, score) -> all.put(
        challenge,
        SaveData.builder().put("ticks", score.ticks()).put("hits", score.hits()).build()));
    SaveData.Builder ranked = SaveData.builder();
    ranks.forEach(ranked::put);
    return SaveData.builder()
        .put("bests", all.build())
        .put("ranks", ranked.build())
        .build();
  }

  private static Bests read(SaveData data) {
    SaveData all = data.getData("bests");
    SaveData ranked = data.has("ranks") ? data.getData("ranks") : SaveData.empty();
    return new Bests(
        new TreeMap<>(Maps.toMap(
            all.keys(),
            challenge -> new Score(
                all.getData(challenge).getLong("ticks", 0, Long.MAX_VALUE),
                all.getData(challenge).getLong("hits", 0, Long.MAX_VALUE)))),
        new TreeMap<>(Maps.toMap(ranked.keys(), boss -> ranked.getEnum(boss, Rank.class))));
  }
}
