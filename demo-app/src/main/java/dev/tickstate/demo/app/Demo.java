package dev.tickstate.demo.app;

import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.sound.Mixer;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.title.TitleScene;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.input.Control;
import dev.tickstate.fsm.loop.GameLoop;
import dev.tickstate.fsm.loop.Pauses;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveFormat;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.Recorder;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.pagesets.PageTexts;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running demo: its loop, and the services that it gives to scenes. */
public final class Demo implements Services, Display.Desktop {
  private static final Logger LOG = LoggerFactory.getLogger(Demo.class);

  private final Launch launch;
  private final Display display;
  private final List<Attraction> attractions;
  private final Mixer mixer = new Mixer();
  private final Pauses pauses = new Pauses();
  private final Translations translations = new Translations(Locale.ENGLISH);
  private final Map<String, Bindings> bindings = new HashMap<>();
  private final Map<String, ResilientSave<Bindings>> bindingsFiles = new HashMap<>();
  private final Overlays overlays;
  private final Recordings recordings = new Recordings();
  private final TitleScene title;
  private final Shell menu;
  private final ResilientSave<Preferences> storedPreferences;
  private final GameLoop<Frame> loop;
  private Preferences preferences;
  private Map<Control, String> labels = Map.of();
  private long seed;

  public Demo(Launch launch, Display display, List<Attraction> attractions) {
    this.launch = launch;
    this.display = display;
    this.attractions = attractions;
    this.seed = launch.seed();
    this.overlays = new Overlays(translations, launch.engine());
    Preferences.LANGUAGES.forEach(language -> translations.add(language, PageTexts.of(language)));
    Bundles.add(translations, "app");
    Bundles.add(translations, "title");
    Bundles.add(translations, "controls");
    attractions.forEach(attraction -> Bundles.add(translations, attraction.name()));
    this.storedPreferences = stored("settings.json", Preferences.FORMAT);
    this.preferences = storedPreferences.load().orElse(Preferences.DEFAULT);
    applyPreferences();
    display.listenTo(mixer);
    display.reportTo(this);
    this.title = new TitleScene(this, attractions);
    this.menu = new Shell(title, this, overlays);
    this.loop =
        GameLoop.builder(display, menu).engine(launch.engine()).pauses(pauses).build();
  }

  public GameLoop<Frame> loop() {
    return loop;
  }

  public DemoScene scene() {
    return ((Shell) loop.scene()).scene();
  }

  public boolean isInMenu() {
    return loop.scene().equals(menu);
  }

  public Recordings recordings() {
    return recordings;
  }

  /** Returns the notices that are showing or waiting, oldest first. */
  public List<String> notices() {
    return overlays.notices();
  }

  /** Makes any scene the active one. */
  public void play(DemoScene scene) {
    loop.play(new Shell(scene, this, overlays));
  }

  @Override
  public Engine engine() {
    return launch.engine();
  }

  @Override
  public long nextSeed() {
    return seed++;
  }

  @Override
  public Mixer sound() {
    return mixer;
  }

  @Override
  public Translations translations() {
    return translations;
  }

  @Override
  public Preferences preferences() {
    return preferences;
  }

  @Override
  public void changePreferences(UnaryOperator<Preferences> change) {
    if (!change.apply(preferences).equals(preferences)) {
      preferences = storedPreferences.update(preferences, change);
      applyPreferences();
    }
  }

  @Override
  public void fullscreenChanged(boolean fullscreen) {
    changePreferences(now -> now.withFullscreen(fullscreen));
  }

  @Override
  public void dropped(Path path) {
    for (Attraction attraction : attractions) {
      if (attraction.takeDrop(path, this)) {
        return;
      }
    }
    notice(translations.translate("demo.drop.unknown", path.toString()));
  }

  private void applyPreferences() {
    preview(preferences);
    display.surface().setWholeScaling(preferences.integerScaling());
    display.apply(preferences);
  }

  @Override
  public void preview(Preferences trial) {
    translations.setLanguage(trial.language());
    mixer.setVolumes(
        (double) trial.volume() / Preferences.MAX_VOLUME,
        (double) trial.musicVolume() / Preferences.MAX_VOLUME);
  }

  @Override
  public Bindings bindings(String name, Bindings defaults) {
    if (!labels.equals(display.labels())) {
      labels = display.labels();
      bindings.replaceAll((any, known) -> known.withLabels(labels));
    }
    return bindings.computeIfAbsent(
        name, any -> storedBindings(name, defaults).load().orElse(defaults).withLabels(labels));
  }

  @Override
  public void changeBindings(Attraction attraction, Bindings changed) {
    bindings.put(attraction.name(), changed.withLabels(labels));
    storedBindings(attraction.name(), attraction.defaultBindings()).save(changed);
  }

  private ResilientSave<Bindings> storedBindings(String name, Bindings defaults) {
    String file = "bindings/" + name + ".json";
    BiConsumer<String, String> unknown = (command, known) ->
        warn(translations.translate("demo.bindings.unknown", file, command, known));
    return bindingsFiles.computeIfAbsent(
        name, any -> stored(file, BindingsFormat.of(defaults, display.labels(), unknown)));
  }

  @Override
  public Path dataDir() {
    return launch.dataDir();
  }

  @Override
  public <T> ResilientSave<T> stored(String file, SaveFormat<T> format) {
    return ResilientSave.of(
        dataDir().resolve(file), format, problem -> warn(String.valueOf(problem.getMessage())));
  }

  private void warn(String problem) {
    if (overlays.addNotice(problem)) {
      LOG.warn("{}", problem);
    }
  }

  @Override
  public void notice(String text) {
    overlays.addNotice(text);
  }

  @Override
  public Pauses pauses() {
    return pauses;
  }

  @Override
  public boolean isInterrupted() {
    return loop.isInterrupted();
  }

  @Override
  public void open(String name) {
    play(prepare(name).open(this));
  }

  @Override
  public void resume(String name) {
    play(prepare(name).resume(this));
  }

  /** Opens an attraction as the command line does. */
  public void openDirectly(String name) {
    play(prepare(name).openDirectly(this));
  }

  private Attraction prepare(String name) {
    Attraction attraction = attractions.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No attraction is named " + name));
    attraction.addTexts(translations);
    title.notePlayed(name);
    return attraction;
  }

  @Override
  public void showMenu() {
    loop.showMenu();
  }

  @Override
  public void quit() {
    loop.quit();
  }

  @Override
  public <T, I, V, E> Simulation<I, V, E> recordStart(
      Game<T, I, V, E> game, long seed, T settings, Simulation<I, V, E> fresh) {
    return recordings.keep(fresh, () -> Recorder.ofStart(game, seed, settings, fresh));
  }

  @Override
  public <T, I, V, E> Simulation<I, V, E> recordRunning(
      Game<T, I, V, E> game, Simulation<I, V, E> running) {
    return recordings.keep(running, () -> Recorder.ofRunning(game, running));
  }
}
