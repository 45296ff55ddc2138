package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.save.SaveFile;
import dev.tickstate.fsm.text.CellGrid;
import dev.tickstate.fsm.text.Theme;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.file.LiveMenus;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.CellMenuRenderer;
import dev.tickstate.multichecker.ui.ItemView;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the Javadoc and the manual. */
class DocsExamplesTest {
  @Test
  void aMenuInJava() {
    var menus = new MenuSystem();
    menus.keys().setNumber("gold", 60);

    Multichecker shop = menus.add(MenuDefinition.builder("smith")
        .item(MulticheckerItem.builder("buy_sword")
            .uid("has_sword")
            .availableWhen("gold >= 50")
            .onPressed("gold = gold - 50")
            .build())
        .build());
    shop.onCurrentIdChanged((result, id) -> System.out.println("Player chose option " + id));

    shop.setEnabled(true); // opens it, and stops time
    shop.choose(0);

    assertThat(menus.keys().number("gold")).isEqualTo(10);
  }

  @Test
  void aMenuFromText() {
    MenuFile file = MenuFile.parse("smith.yaml", """
        id: smith
        items:
          - name: buy_sword
            uid: has_sword
            lock_expression: "0 & gold >= 50"
            lock_keys: [met_smith]
        """);
    file.warnings().forEach(System.err::println);

    var menus = new MenuSystem();
    file.menus().forEach(menus::add);

    assertThat(menus.keys().whyBlocked("has_sword")).hasToString("met_smith & gold >= 50");
  }

  @Test
  void aMenuFromAFileOnScreenAndSaved(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("smith.yaml"),
        "id: smith\nitems: {name: buy_sword, lock_expression: met_smith & gold >= 50}");

    var menus = new MenuSystem();
    menus.keys().setActivated("met_smith", true);
    menus.keys().setNumber("gold", 20);
    MenuFile.read(folder.resolve("smith.yaml")).menus().forEach(menus::add);
    menus.menu("smith").open();

    var ui = MulticheckerUI.of(menus, Translator.none());
    var renderer = CellMenuRenderer.of(ui);
    var screen = new CellGrid(60, 12);

    // Once a tick, paused or not:
    renderer.tick(Input.of(MenuCommand.MOVE_SOUTH));
    menus.tick(Duration.ofMillis(16));
    // Once a frame:
    renderer.draw(screen, Theme.MIDNIGHT);

    SaveFile<MenuSnapshot> save = SaveFile.of(folder.resolve("menus.json"), MenuSnapshot.format());
    save.save(menus.snapshot());
    save.load().ifPresent(menus::restore);

    assertThat(screen.toString()).contains("× buy_sword", "Needs: gold at least 50");
    assertThat(menus.menu("smith").isOpen()).isTrue();
  }

  @Test
  void aRendererOfYourOwn() {
    var menus = new MenuSystem();
    menus
        .add(MenuDefinition.builder("m").item(MulticheckerItem.of("hat")).build())
        .open();
    var ui = MulticheckerUI.of(menus, Translator.none());
    List<String> drawn = new ArrayList<>();

    ui.view().ifPresent(menu -> {
      for (ItemView item : menu.items()) {
        drawn.add((item.isFocused() ? "> " : "  ") + item.label() + " " + item.lockedReason());
      }
    });

    assertThat(drawn).containsExactly("> hat ");
  }

  @Test
  void theManualsFilesLoadWithoutWarnings() throws IOException {
    String manual = Files.readString(Path.of("../docs/multichecker.md"))
        + Files.readString(Path.of("../docs/dialogue.md"));
    List<MenuFile> files = Pattern.compile("(?s)```yaml\\R(.*?)```")
        .matcher(manual)
        .results()
        .map(block -> MenuFile.parse("manual.yaml", block.group(1)))
        .toList();
    assertThat(files).hasSizeGreaterThan(2).allMatch(file -> file.warnings().isEmpty());
  }

  @Test
  void registeredFunctions() {
    var menus = new MenuSystem();
    List<String> calls = new ArrayList<>();
    BiConsumer<Integer, Boolean> mixer = (bus, muted) -> calls.add(bus + " " + muted);
    Runnable castFireball = () -> calls.add("fireball");

    menus
        .actions()
        .function("activate_special_ability", castFireball)
        .object(
            "AudioServer",
            new ActionScope()
                .functionWith("set_bus_mute", args -> mixer.accept(args.integer(0), args.flag(1))));

    var special = MulticheckerItem.builder("use_special_ability")
        .availableWhen("0", "special_key_uid")
        .onPressed("activate_special_ability()")
        .build();
    var music = MulticheckerItem.builder("enable_music")
        .toggled(true)
        .onPressed("AudioServer.set_bus_mute(1, false)")
        .onReleased("AudioServer.set_bus_mute(1, true)")
        .build();

    Multichecker menu =
        menus.add(MenuDefinition.builder("m").items(List.of(special, music)).build());
    menu.setEnabled(true);
    menu.choose(0);
    menus.keys().trigger("special_key_uid");
    IntStream.of(0, 1, 1).forEach(menu::choose);
    assertThat(calls).containsExactly("fireball", "1 false", "1 true");
  }

  @Test
  void editedFilesLinesAndAnAutosave(@TempDir Path folder, @TempDir Path saves) throws IOException {
    Path file = Files.writeString(
        folder.resolve("inn.yaml"),
        "id: inn\nlines: {text: Hello, tags: smile}\nitems: {name: a, callables_on_pressed: n = 1}");
    var menus = new MenuSystem();
    SaveFile<MenuSnapshot> save = SaveFile.of(saves.resolve("menus.json"), MenuSnapshot.format());
    List<String> notices = new ArrayList<>();
    List<String> portraits = new ArrayList<>();

    LiveMenus live = LiveMenus.load(menus, folder);
    Files.writeString(file, "id: inn\nlnies: Hello");

    // Perhaps twice a second, on the game's own thread:
    if (live.reloadIfChanged()) {
      live.error().ifPresent(error -> notices.add(error.getMessage()));
    }

    menus.addListener(event -> menus.afterChoice(() -> save.save(menus.snapshot())));
    menus.addLineListener((menu, line) -> portraits.addAll(line.tags()));
    menus.menu("inn").open();
    menus.menu("inn").accept();
    menus.menu("inn").accept();

    assertThat(notices).singleElement().asString().contains("inn.yaml:2:1");
    assertThat(portraits).containsExactly("smile");
    assertThat(save.load().orElseThrow().keys().numbers()).containsEntry("n", 1.0);
  }
}
