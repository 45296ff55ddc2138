package dev.tickstate.multichecker.file;

import com.google.common.collect.ImmutableMap;
import dev.tickstate.fsm.text.TextPattern;
import dev.tickstate.fsm.yaml.Fields;
import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.multichecker.DynamicExpression;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuLine;
import dev.tickstate.multichecker.MulticheckerItem;
import dev.tickstate.multichecker.internal.TextIds;
import dev.tickstate.multichecker.ui.MenuTexts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Lists every text that some menus can show, in the order of play, with notes for translators. */
final class TextCollector {
  private final Map<String, WrittenText> texts = new LinkedHashMap<>();

  /** A key that an item owns is called by that item's label. */
  private final Set<String> ownedKeys = new TreeSet<>();

  static List<WrittenText> collect(List<MenuReader.Menu> menus) {
    TextCollector collector = new TextCollector();
    menus.forEach(
        menu -> menu.definition().items().forEach(item -> collector.ownedKeys.add(item.uid())));
    menus.forEach(collector::addMenu);
    MenuTexts.of(Locale.ENGLISH)
        .forEach((id, text) -> collector.add(new WrittenText(
            id,
            text,
            List.of("A word of the menus themselves."),
            null,
            TextPattern.parse(text).arguments().size())));
    return List.copyOf(collector.texts.values());
  }

  private void addMenu(MenuReader.Menu written) {
    MenuDefinition menu = written.definition();
    ImmutableMap.of(
            "prompt_desc",
            menu.promptDesc(),
            "title",
            menu.title(),
            "description",
            menu.description())
        .forEach((property, text) -> add(
            TextIds.menu(menu, property),
            text,
            List.of("The " + property + " of the menu '" + menu + "'."),
            written.fields().placeOf(property),
            menu.arguments()));
    addLines(menu, WrittenLine.of(menu.lines(), written.fields()), "In the menu '" + menu + "'.");
    for (int i = 0; i < menu.items().size(); i++) {
      addItem(menu, menu.items().get(i), written.items().get(i));
    }
  }

  private void addItem(MenuDefinition menu, MulticheckerItem item, Fields fields) {
    String owner = "the item '" + item + "' in the menu '" + menu + "'.";
    ImmutableMap.of(
            "name",
            item.name(),
            "note",
            item.note(),
            "description",
            item.description(),
            "locked_reason",
            item.lockedReason())
        .forEach((property, text) -> add(
            TextIds.item(menu, item, property),
            text,
            List.of("The " + property + " of " + owner),
            fields.placeOf(property),
            item.arguments()));
    item.value().ifPresent(value -> {
      Place place = fields.placeOf("value");
      for (int i = 0; i < value.options().size(); i++) {
        add(
            TextIds.option(menu, item, i),
            value.options().get(i),
            List.of("An option of " + owner),
            place,
            List.of());
      }
      if (value.options().isEmpty()) {
        add(new WrittenText(
            "value." + value.number(), "{0}", List.of("The value of " + owner), place, 1));
      }
    });
    if (item.lockedReason().isEmpty() && !item.hideWhenLocked()) {
      Place place = fields.placeOf("lock_expression");
      List<String> note = List.of("Shown after 'Needs:' for " + owner);
      item.availableWhen()
          .numbers()
          .forEach(name -> add("number." + name, name, note, place, List.of()));
      item.availableWhen().keys().stream()
          .filter(uid -> !ownedKeys.contains(uid))
          .forEach(uid -> add("key." + uid, uid, note, place, List.of()));
    }
    addLines(menu, WrittenLine.of(item.lines(), fields), "The reply to " + owner);
  }

  private void addLines(MenuDefinition menu, List<WrittenLine> lines, String where) {
    for (WrittenLine written : lines) {
      MenuLine line = written.line();
      Place place = written.value().place();
      add(
          TextIds.speaker(line.speaker()),
          line.speaker(),
          List.of("A speaker's name."),
          place,
          List.of());
      List<String> notes = new ArrayList<>(
          List.of(line.speaker().isEmpty() ? "Narration." : "Speaker: " + line.speaker(), where));
      if (!line.condition().isBlank()) {
        notes.add("Said if: " + line.condition());
      }
      if (!line.tags().isEmpty()) {
        notes.add("Tags: " + String.join(", ", line.tags()));
      }
      add(TextIds.line(line), line.text(), notes, place, menu.arguments());
    }
  }

  private void add(
      String id, String text, List<String> notes, Place place, List<DynamicExpression> arguments) {
    List<String> all = new ArrayList<>(notes);
    for (int i = 0; i < arguments.size(); i++) {
      all.add("{" + i + "} is " + arguments.get(i));
    }
    add(new WrittenText(id, text, all, place, arguments.size()));
  }

  private void add(WrittenText text) {
    if (!text.text().isEmpty()) {
      texts.putIfAbsent(text.id(), text);
    }
  }
}
