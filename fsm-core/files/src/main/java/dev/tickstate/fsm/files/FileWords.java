package dev.tickstate.fsm.files;

import java.util.Map;
import java.util.TreeMap;

/** Turns the repairs that the builder and the checks offer to a programmer into a file's words. */
final class FileWords {
  private static final Map<String, String> PHRASES = new TreeMap<>(Map.ofEntries(
      Map.entry("onSuccess()", "'outcome: success'"),
      Map.entry("onFailure()", "'outcome: failure'"),
      Map.entry("after(ticks).asSoonAs(condition)", "'as_soon_as' in place of 'when'"),
      Map.entry("Make it local()", "Add 'local: true'"),
      Map.entry("byScore()", "'by_score'"),
      Map.entry("byWeight()", "'by_weight'"),
      Map.entry(", which Spring calls last()", ""),
      Map.entry("Declare it with state()", "Remove its 'kind'"),
      Map.entry("Declare it with join()", "Give it 'kind: join'"),
      Map.entry("a CHOICE state", "a state with 'kind: choice'"),
      Map.entry("the chart has no generator", "the game's vocabulary has no generator"),
      Map.entry("chart.random(context -> context.random)", "words.random(it -> it.random)")));

  private FileWords() {}

  static String of(String message) {
    String words = message;
    for (Map.Entry<String, String> phrase : PHRASES.entrySet()) {
      words = words.replace(phrase.getKey(), phrase.getValue());
    }
    return words;
  }
}
