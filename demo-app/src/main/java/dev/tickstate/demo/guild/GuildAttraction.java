package dev.tickstate.demo.guild;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import dev.tickstate.demo.menus.MenuResources;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.CheckReport;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.keylock.KeySnapshot;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.MenuSnapshot;
import dev.tickstate.multichecker.MulticheckerConfiguration;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.file.MenuWarning;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The guild scene, and the menus' share of the command line. */
public final class GuildAttraction implements Attraction {
  private static final List<String> ENDINGS = List.of("yaml", "yml", "json");

  private @Nullable Path editedMenus;

  /** Plays that menu file or folder in place of the shipped one, following its edits. */
  public void useMenus(Path path) {
    read(path);
    editedMenus = path;
  }

  @Override
  public String name() {
    return "guild";
  }

  @Override
  public DemoScene open(Services services) {
    return new GuildScene(services, editedMenus);
  }

  @Override
  public Standing standing(Services services) {
    KeySnapshot saved = services
        .stored(Guild.SAVE, MenuSnapshot.format())
        .load()
        .orElse(MenuSnapshot.empty())
        .keys();
    Predicate<String> has = key -> saved.activated().getOrDefault(key, false);
    double endings = saved.numbers().getOrDefault("endings", 0.0);
    Translations texts = services.translations();
    return new Standing(
        endings > 0 ? List.of(texts.translate("guild.standing.endings", endings)) : List.of(),
        has.test("member") && Stream.of("promoted", "burnt", "frog", "evicted").noneMatch(has)
            ? Optional.of(texts.translate(
                "guild.standing.unfinished", saved.numbers().getOrDefault("day", 1.0)))
            : Optional.empty());
  }

  @Override
  public void addTexts(Translations translations) {
    MenuResources.addTexts(translations);
  }

  @Override
  public Map<String, Supplier<Chart<?, ?, ?>>> charts() {
    return Map.of(
        "multichecker",
        () -> Chart.of(new MulticheckerConfiguration()),
        "guild-screens",
        () -> GuildScene.CHART);
  }

  @Override
  public Optional<CheckReport> check(Path path) {
    if (!Files.isDirectory(path)
        && !ENDINGS.contains(Ascii.toLowerCase(MoreFiles.getFileExtension(path)))) {
      return Optional.empty();
    }
    return Optional.of(report(read(path)));
  }

  private static MenuFile read(Path path) {
    try {
      return MenuFile.readAll(path);
    } catch (MenuException e) {
      throw new ContentException(e.getMessage(), e);
    }
  }

  private static CheckReport report(MenuFile file) {
    List<MenuDefinition> menus = file.menus();
    int items = menus.stream().mapToInt(menu -> menu.items().size()).sum();
    return new CheckReport(
        count(menus.size(), "menu") + " with " + count(items, "item"),
        List.of(),
        file.warnings().stream().map(MenuWarning::toString).toList(),
        SaveData.builder()
            .putStrings("menus", menus.stream().map(MenuDefinition::id).toList())
            .put("items", items)
            .build());
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
