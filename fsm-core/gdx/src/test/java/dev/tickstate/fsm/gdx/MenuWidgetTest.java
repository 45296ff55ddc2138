package dev.tickstate.fsm.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyFloat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.LifecycleListener;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.ui.Label.LabelStyle;
import com.badlogic.gdx.scenes.scene2d.ui.List.ListStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.input.InputTracker;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.loop.FixedStep;
import dev.tickstate.fsm.menu.MenuSource;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.fsm.text.Translator;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.file.MenuFile;
import dev.tickstate.multichecker.ui.MulticheckerUI;
import dev.tickstate.pagesets.MenuPage;
import dev.tickstate.pagesets.Navigator;
import dev.tickstate.pagesets.Page;
import dev.tickstate.pagesets.PageEvent;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PageTree;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.StaticPage;
import dev.tickstate.pagesets.Text;
import dev.tickstate.pagesets.TextPage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.ArgumentCaptor;

class MenuWidgetTest extends GdxFixture {
  private static final String SHOP = """
      title: Shop
      description: Welcome.
      enabled: yes
      items:
        - {name: Sword, note: 50 g, lock_expression: gold >= 50, description: Sharp.}
        - {name: Music, uid: music, toggled: yes}
        - {name: Volume, value: {number: volume, max: 10, initial: 4}}
      """;

  private final InputTracker tracker = new InputTracker(60);
  private final FixedStep clock = new FixedStep(60);
  private final GdxInput input = new GdxInput(tracker);
  private final MenuSystem menus = MenuSystem.builder().engine(Engine.COMPILED).build();
  private final List<String> picked = new ArrayList<>();
  private Navigator navigator;
  private MenuWidget menu;

  private final class Game extends ApplicationAdapter {
    @Override
    public void create() {
      Gdx.input.setInputProcessor(new GdxInput(tracker));
      menu = new MenuWidget(navigator.source(Translator.none()));
      stage.addActor(menu);
    }

    @Override
    public void render() {
      for (int due = clock.advance(Gdx.graphics.getDeltaTime()); due > 0; due--) {
        menu.tick(tracker.tick(Bindings.menu()));
      }
      stage.draw();
    }
  }

  private void show(Page<?>... pages) {
    navigator = Navigator.start(PageTree.of(PageSet.of("root", pages)), Engine.COMPILED);
    new Game().create();
    frame();
  }

  private MenuSource source(String yaml) {
    MenuFile.parse("test.yaml", "id: m\n" + yaml).menus().forEach(menus::add);
    return MulticheckerUI.of(menus, Translator.none());
  }

  private void show(String yaml) {
    menu = new MenuWidget(source(yaml));
    stage.addActor(menu);
    frame();
  }

  private void frame() {
    new Game().render();
  }

  private void tap(int key) {
    input.keyDown(key);
    input.keyUp(key);
    frame();
  }

  private List<String> texts() {
    return menu.refresh().words.stream().map(Drawing.Words::text).toList();
  }

  private Vector2 onScreen(float x, float y) {
    Drawing drawing = menu.refresh();
    return menu.localToScreenCoordinates(
        new Vector2(menu.panelLeft(drawing) + x, menu.panelTop(drawing) - y));
  }

  private void click(Vector2 at) {
    input.touchDown((int) at.x, (int) at.y, 0, Buttons.LEFT);
    input.touchUp((int) at.x, (int) at.y, 0, Buttons.LEFT);
    frame();
  }

  private Vector2 placeOf(String text) {
    Drawing.Words words = menu.refresh().words.get(texts().indexOf(text));
    return onScreen(words.x() + 2, words.y() + 4);
  }

  private void click(String text) {
    click(placeOf(text));
  }

  /** Puts a finger on a text, and moves it up the screen in three frames without lifting it. */
  private void hold(String text, float rise) {
    Vector2 at = placeOf(text);
    input.touchDown((int) at.x, (int) at.y, 0, Buttons.LEFT);
    frame();
    for (int i = 1; i <= 3; i++) {
      input.touchDragged((int) at.x, (int) (at.y - rise * i / 3), 0);
      frame();
    }
  }

  private void lift() {
    input.touchUp(0, 0, 0, Buttons.LEFT);
    frame();
  }

  private MenuPage levels(int count) {
    MenuPage page = MenuPage.of("Levels");
    IntStream.rangeClosed(1, count)
        .forEach(i -> page.action("Level " + i, () -> picked.add("" + i)));
    return page;
  }

  @Test
  void aPageSetWorksWithNoAssetsAndItsArrowsBecomeWords() {
    show(levels(3));
    assertThat(texts()).contains("Levels", "Level 3", "Up/Down ", "Move");
    tap(Keys.DOWN);
    tap(Keys.ENTER);
    click("Level 3");
    assertThat(picked).containsExactly("2", "3");
  }

  @Test
  void itIsLaidOutAgainOnlyOnAChange() {
    show("layout: vertical\n" + SHOP);
    Drawing first = menu.refresh();
    frame();
    assertThat(menu.refresh()).isSameAs(first);
    assertThat(texts()).contains("Sharp.", "Needs: gold at least 50");
    menus.keys().setNumber("gold", 50);
    assertThat(texts()).doesNotContain("Needs: gold at least 50");
    assertThat(menu.refresh().height).isEqualTo(first.height);
  }

  @Test
  void aLongListScrollsByKeyAndByItsBar() {
    show(levels(1000));
    assertThat(menu.refresh().height).isBetween(HEIGHT - 60f, (float) HEIGHT);
    tap(Keys.END);
    assertThat(texts()).contains("Level 1000").doesNotContain("Level 980");
    click(onScreen(menu.refresh().width - 5, 100));
    assertThat(texts()).contains("Level 980").doesNotContain("Level 1000");
  }

  @Test
  void aLongTextScrolls() {
    StaticPage page = StaticPage.of("Story");
    IntStream.range(0, 60).forEach(i -> page.line("Verse " + i));
    show(page);
    assertThat(texts()).contains("Verse 0").doesNotContain("Verse 59");
    tap(Keys.END);
    assertThat(texts()).contains("Verse 59").doesNotContain("Verse 0");
  }

  @Test
  void aFingerTogglesStepsAndDrags() {
    show("layout: vertical\n" + SHOP);
    click("Music");
    assertThat(menus.keys().isActivated("music")).isTrue();
    Drawing.Box track = menu.refresh().sliders.get(2);
    click(onScreen(menu.refresh().width - 30, track.y() + 5));
    assertThat(menus.keys().number("volume")).isEqualTo(5);

    Vector2 start = onScreen(track.x() + track.width() * 0.2f, track.y() + 5);

    input.touchDown((int) start.x, (int) start.y, 0, Buttons.LEFT);
    frame();
    assertThat(menus.keys().number("volume")).isEqualTo(2);
    input.touchDragged(639, 0, 0);
    frame();
    assertThat(menus.keys().number("volume")).isEqualTo(10);
    input.touchUp(639, 0, 0, Buttons.LEFT);
    frame();
    input.mouseMoved(0, 0);
    frame();
    assertThat(menus.keys().number("volume")).isEqualTo(10);
  }

  @Test
  void aPromptOpensByAClickAndAClosedMenuLeavesTheInputToTheGame() {
    show("prompt_first: yes\nprompt_desc: Trade\nlayout: vertical\n" + SHOP);
    assertThat(texts()).containsExactly("Enter ", "Trade");
    assertThat(menu.tick(tracker.tick(Bindings.menu()))).isFalse();
    click("Trade");
    assertThat(texts()).contains("Sword");
    menus.menu("m").setEnabled(false);
    assertThat(menu.refresh()).isNull();
  }

  @Test
  void dialogueGoesOnByATapAnywhereOnThePanel() {
    show("enabled: yes\nlines: [{Odo: Evening.}, {Odo: Crossing?}]\nitems: [{name: Aye}]");
    assertThat(texts()).startsWith("Odo", "Evening.").doesNotContain("Aye");
    click("Evening.");
    assertThat(texts()).contains("Crossing?");
  }

  @Test
  void aTextFieldBringsUpTheKeyboardAndPutsItAway() {
    show(TextPage.of(Question.of("name"), "Name"), StaticPage.of("Done"));
    verify(Gdx.input).setOnscreenKeyboardVisible(true);
    "Zoë世".chars().forEach(typed -> input.keyTyped((char) typed));
    frame();
    assertThat(texts()).contains("Zoë?");
    tap(Keys.ENTER);
    verify(Gdx.input).setOnscreenKeyboardVisible(false);
  }

  @Test
  void itTakesItsLookFromASkinAndKeepsMarkupAsText() {
    BitmapFont font = new BitmapFont();
    font.getData().markupEnabled = true;
    Drawable selection = mock(Drawable.class);
    Skin skin = new Skin();
    skin.add("default", new LabelStyle(font, Color.BLACK));
    skin.add("default", new ListStyle(font, Color.RED, Color.BLACK, selection));
    menu = new MenuWidget(source("enabled: yes\nitems: [{name: '[RED]x'}]"), skin);
    stage.addActor(menu);
    frame();
    verify(selection).draw(eq(batch), anyFloat(), anyFloat(), anyFloat(), anyFloat());
    assertThat(menu.refresh().words.get(0).glyphs().getLayouts().first().glyphCount)
        .isEqualTo(6);
    assertThat(MenuStyle.of(skin).panelColor.r)
        .as("a pale panel for dark text")
        .isGreaterThan(0.9f);
  }

  @Test
  void inATableItKeepsToItsCellAndStillFindsClicks() {
    show(levels(30));
    Table table = new Table();
    table.setFillParent(true);
    table.right().add(menu).size(300, 200);
    stage.addActor(table);
    frame();
    assertThat(menu.refresh().height).isLessThan(200);
    click("Level 2");
    assertThat(picked).containsExactly("2");
    assertThat(stage.hit(345, 240, true)).isNull();
    assertThat(stage.hit(500, 240, true)).isSameAs(menu);
  }

  @Test
  void noTextLeavesThePanel() {
    show(StaticPage.of("A heading ".repeat(20))
        .line("x".repeat(300) + " and\n\nmore   words ".repeat(3))
        .row(Text.literal("A long term ".repeat(5)), Text.literal("A long text ".repeat(9))));
    Drawing drawing = menu.refresh();
    assertThat(drawing.words)
        .hasSizeGreaterThan(10)
        .allMatch(run -> run.x() >= 0 && run.x() + run.width() < drawing.width);
  }

  @ParameterizedTest
  @ValueSource(strings = {"vertical", "horizontal", "grid"})
  void theFocusShowsAtAnySize(String layout) {
    show("layout: " + layout + "\n" + SHOP);
    for (int width = 1; width < 700; width += 47) {
      for (int height = 1; height < 400; height += 41) {
        menu.setSize(width, height);
        menus.menu("m").setCurrentId((width + height) % 2);
        assertThat(menu.refresh()).isSameAs(menu.refresh());
        if (width > 400) {
          assertThat(texts()).contains((width + height) % 2 == 0 ? "Sword" : "Music");
        }
      }
    }
  }

  @Test
  void aLineAppearsLetterByLetterAndItsTimedChoiceRunsOut() {
    var ui = (MulticheckerUI) source("""
        enabled: yes
        time_limit: 2
        lines: [Hello there]
        items: [{name: Run}, {name: Wait, on_timeout: yes, close: yes}]
        """);
    ui.reading().setLettersPerSecond(10);
    menu = new MenuWidget(ui);
    stage.addActor(menu);
    menus.tick(Duration.ofMillis(800));
    assertThat(texts()).contains("Hello th");
    assertThat(menu.shown().orElseThrow().linesAsText()).containsExactly("Hello there");
    click("Hello th");
    click("Hello there");
    menus.tick(Duration.ofSeconds(1));
    assertThat(texts()).contains("Run");
    assertThat(menu.shown().orElseThrow().timeLeft()).hasValue(0.5);
    menus.tick(Duration.ofSeconds(1));
    frame();
    assertThat(menu.shown()).isEmpty();
  }

  @Test
  void hintsTakeASecondLineSoThatTheBacklogCanBeTappedAndSwiped() {
    String lines =
        IntStream.range(0, 60).mapToObj(i -> "Line " + i).collect(Collectors.joining(", "));
    var ui = (MulticheckerUI) source("enabled: yes\nlines: [" + lines + "]");
    ui.reading().offerControls(true);
    MenuStyle narrow = new MenuStyle();
    narrow.width = 260;
    menu = new MenuWidget(ui, narrow);
    stage.addActor(menu);
    for (int line = 0; line < 59; line++) {
      tap(Keys.ENTER);
    }
    assertThat(texts()).contains("Continue", "History", "Auto", "Close");
    assertThat(placeOf("Close").y).isGreaterThan(placeOf("Continue").y);
    click("History");
    assertThat(texts()).contains("Line 50", "Line 58");
    hold("Line 50", -100);
    lift();
    assertThat(texts()).contains("Line 50").doesNotContain("Line 58");
  }

  @Test
  void japaneseFillsALineInsteadOfBreakingAtItsOneSpace() {
    BitmapFont font = new BitmapFont();
    "は十分。剣"
        .chars()
        .forEach(letter -> font.getData().setGlyph(letter, font.getData().getGlyph('H')));
    var type = new Typesetter(font);
    float width = type.whole(StyledText.of("H は十分", Role.BODY)).width();
    assertThat(type.wrap(StyledText.of("H は十分。剣", Role.BODY), width))
        .extracting(line -> line.runs().get(0).text())
        .containsExactly("H は十", "分。剣");
  }

  @Test
  void whatIsDownWhenTheApplicationPausesIsReleasedAndChoosesNothing() {
    show(MenuPage.of("Menu")
        .action("Play", () -> picked.add("play"))
        .action("Quit", () -> picked.add("quit")));
    input.keyDown(Keys.DOWN);
    hold("Play", 0);
    var listener = ArgumentCaptor.forClass(LifecycleListener.class);
    verify(Gdx.app).addLifecycleListener(listener.capture());
    listener.getValue().pause();
    frame();
    assertThat(tracker.tick(Bindings.menu()).held(MenuCommand.MOVE_SOUTH)).isFalse();
    assertThat(picked).isEmpty();
    click("Quit");
    assertThat(picked).containsExactly("quit");
    verify(Gdx.app).removeLifecycleListener(listener.getValue());
  }

  @Test
  void aTapOnTheFieldBringsBackADismissedKeyboard() {
    show(TextPage.of(Question.of("name"), "Name").byDefault("Ada"));
    click("Name");
    verify(Gdx.input).setOnscreenKeyboardVisible(true);
    click("Ada");
    verify(Gdx.input, times(2)).setOnscreenKeyboardVisible(true);
  }

  @Test
  void aRowIsChosenWhenTheFingerLiftsOnIt() {
    show(levels(3));
    hold("Level 2", 2);
    assertThat(picked).isEmpty();
    lift();
    hold("Level 3", 30);
    lift();
    assertThat(picked).containsExactly("2");
  }

  @Test
  void aTouchThatIsCancelledOrOutlivesItsPageChoosesNothing() {
    show(levels(3), levels(3));
    hold("Level 2", 0);
    input.touchCancelled(0, 0, 0, Buttons.LEFT);
    frame();
    hold("Level 2", 0);
    tracker.release(Device.KEYBOARD);
    lift();
    hold("Level 2", 0);
    navigator.send(PageEvent.NEXT);
    frame();
    lift();
    assertThat(picked).isEmpty();
  }

  @Test
  void aSwipeMovesAPagesListWithTheFingerAndChoosesNothing() {
    show(levels(100));
    float place = placeOf("Level 5").y;
    hold("Level 10", placeOf("Level 10").y - place);
    lift();
    assertThat(placeOf("Level 10").y).isEqualTo(place);
    assertThat(picked).isEmpty();
  }

  @Test
  void aSwipeMovesAConditionalMenuAndLeavesASliderThatItBeganOn() {
    show("enabled: yes\nlayout: vertical\nitems:\n"
        + IntStream.range(0, 60)
            .mapToObj(i -> "  - {name: Row " + i + ", value: {number: n" + i + ", max: 9}}\n")
            .collect(Collectors.joining()));
    float pitch = placeOf("Row 1").y - placeOf("Row 0").y;
    Drawing.Box track = menu.refresh().sliders.get(8);
    Vector2 at = onScreen(track.x() + track.width() / 2, track.y() + 5);
    input.touchDown((int) at.x, (int) at.y, 0, Buttons.LEFT);
    frame();
    input.touchDragged((int) at.x, (int) (at.y - 4 * pitch), 0);
    lift();
    assertThat(texts()).contains("Row 4").doesNotContain("Row 3");
    assertThat(menus.menu("m").currentId()).isEqualTo(4);
    assertThat(menus.keys().number("n8")).isZero();
  }

  @Test
  void aSwipeScrollsATextWithoutTurningItsPage() {
    StaticPage page = StaticPage.of("Story");
    IntStream.range(0, 60).forEach(i -> page.line("Verse " + i));
    show(page, StaticPage.of("End"));
    hold("Verse 12", placeOf("Verse 12").y - placeOf("Verse 2").y);
    lift();
    assertThat(texts()).contains("Verse 10").doesNotContain("Verse 9");
  }

  @Test
  void aFingerReadsADescriptionBeforeItBuys() {
    show("enabled: yes\nitems: [{name: Hat}, {name: Map, description: Old.}]");
    hold("Map", 2);
    lift();
    assertThat(menus.keys().isActivated("m.Map")).isFalse();
    click("Map");
    assertThat(menus.keys().isActivated("m.Map")).isTrue();
  }
}
