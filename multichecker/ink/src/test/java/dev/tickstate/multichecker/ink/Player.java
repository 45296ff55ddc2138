package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A game with one story from the folder {@code stories}, which {@code .ci/ink} compiles. */
final class Player {
  final MenuSystem menus;
  final KeyRegistry keys;
  final InkDialogue story;
  final Multichecker menu;
  final List<String> failures = new ArrayList<>();

  Player(String name) {
    this(name, 0);
  }

  Player(String name, long seed) {
    menus = MenuSystem.builder().seed(seed).build();
    keys = menus.keys();
    story = InkDialogue.add(menus, "story", resource("stories/" + name + ".ink.json"));
    menu = story.menu();
    menus.addListener(event -> event.failure().ifPresent(e -> failures.add(e.getMessage())));
  }

  static String resource(String name) {
    try (InputStream in = Player.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the lines from a knot up to the choices or the end. */
  List<String> play(String knot) {
    story.open(knot);
    return listen();
  }

  List<String> listen() {
    List<String> lines = new ArrayList<>();
    while (menu.line().isPresent()) {
      lines.add(next());
    }
    return lines;
  }

  String next() {
    String text = menu.line().orElseThrow().text();
    menu.accept();
    return text;
  }

  List<String> choices() {
    return menu.items().stream().map(MulticheckerItem::name).toList();
  }

  String focused() {
    return choices().get(menu.currentId());
  }

  List<String> choose(String label) {
    assertThat(menu.choose(menu.idOf(label))).as("choosing %s", label).isTrue();
    return listen();
  }

  /** Saves, and loads that into a new game with the given story. */
  Player loadedInto(String name) {
    Player later = new Player(name);
    later.menus.restore(MenuSnapshot.fromText(menus.snapshot().toText()));
    return later;
  }
}
