package dev.tickstate.demo.kroz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.kroz.Kroz;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.SavedGame;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The unfinished game of each dungeon, in a file each. A replayed level has a file of its own. */
final class KeptGames {
  private static final String FOLDER = "kroz/games";
  private static final Pattern FILE = Pattern.compile("([a-z0-9_-]+)\\.json(\\.new)?");

  private final Services services;
  private final Map<String, ResilientSave<Optional<KeptGame>>> files = new HashMap<>();
  private final Map<String, KeptGame> games = new TreeMap<>();

  KeptGames(Services services) {
    this.services = services;
    String[] names = services.dataDir().resolve(FOLDER).toFile().list();
    for (String name : names == null ? new String[0] : names) {
      Matcher ours = FILE.matcher(name);
      if (ours.matches()) {
        String key = ours.group(1);
        file(key).load().flatMap(kept -> kept).ifPresent(kept -> games.put(key, kept));
      }
    }
    carryOverSingleSave();
  }

  /** Releases up to 0.2.0 kept one game for all dungeons. */
  private void carryOverSingleSave() {
    ResilientSave<Optional<KeptGame>> single = services.stored("kroz/game.json", KeptGame.FORMAT);
    single.load().flatMap(kept -> kept).ifPresent(kept -> {
      if (keep(Kroz.restore(Engine.COMPILED, kept.snapshot()), kept.levelStart())) {
        single.save(Optional.empty());
      }
    });
  }

  /** Returns the games, the one played last first. */
  List<KeptGame> all() {
    return games.values().stream()
        .sorted(Comparator.comparingLong(KeptGame::order).reversed())
        .toList();
  }

  /** Returns the game that one with these settings would replace. */
  Optional<KeptGame> find(KrozSettings settings) {
    return Optional.ofNullable(games.get(keyOf(settings)));
  }

  /** Keeps a game in place of its dungeon's last one, and returns whether it reached the disk. */
  boolean keep(Kroz game, SavedGame levelStart) {
    long order = 1 + games.values().stream().mapToLong(KeptGame::order).max().orElse(0);
    KeptGame kept = KeptGame.of(game, levelStart, order);
    String key = keyOf(game.view().settings());
    games.put(key, kept);
    return file(key).save(Optional.of(kept));
  }

  void drop(KrozSettings settings) {
    games.remove(keyOf(settings));
    file(keyOf(settings)).save(Optional.empty());
  }

  private ResilientSave<Optional<KeptGame>> file(String key) {
    return files.computeIfAbsent(
        key, any -> services.stored(FOLDER + "/" + key + ".json", KeptGame.FORMAT));
  }

  /** A set's name can be any text, so the file takes its plain letters and a hash of the whole. */
  private static String keyOf(KrozSettings settings) {
    String name = settings.set().name();
    String letters = Ascii.truncate(Ascii.toLowerCase(name).replaceAll("[^a-z0-9]", ""), 24, "");
    String hash = Hashing.sha256().hashString(name, UTF_8).toString().substring(0, 8);
    return (settings.singleLevel().isPresent() ? "level-" : "") + letters + "_" + hash;
  }
}
