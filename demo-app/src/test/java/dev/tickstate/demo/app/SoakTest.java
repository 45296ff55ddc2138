package dev.tickstate.demo.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.tickstate.demo.gfx.Frame;
import dev.tickstate.demo.sound.Mixer;
import dev.tickstate.demo.stage.Preferences;
import dev.tickstate.demo.window.UnseenWindow;
import dev.tickstate.fsm.Engine;
import dev.tickstate.fsm.loop.HostEvents;
import dev.tickstate.fsm.sim.SeededRandom;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random input through every scene. The property {@code soak.minutes} sets the game time for each,
 * {@code soak.scenes} chooses among them, and {@code soak.seed} varies the input.
 */
class SoakTest {
  private static final int TICKS_PER_MINUTE = 3600;
  private static final double MINUTES =
      Double.parseDouble(System.getProperty("soak.minutes", "0.4"));
  private static final long SEED = Long.getLong("soak.seed", 1);
  private static final long ALLOWED_GROWTH = 16 << 20;

  /** Only then does the growth of the process show native memory rather than the heap filling. */
  private static final boolean HEAP_IS_RESIDENT =
      ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-XX:+AlwaysPreTouch");

  private static final int TICKS_TO_GET_OUT = 20 * TICKS_PER_MINUTE;

  @TempDir
  Path dataDir;

  static List<String> scenes() {
    return Splitter.on(',')
        .splitToList(System.getProperty("soak.scenes", "menu,lily,kroz,superjack,guild,settings"));
  }

  @ParameterizedTest
  @MethodSource("scenes")
  void nothingCrashesSticksOrGrows(String scene) throws IOException {
    int ticks = (int) (MINUTES * TICKS_PER_MINUTE);
    try (Soak soak = new Soak(scene)) {
      soak.play(ticks / 3, true);
      assertThat(soak.findsTheWayOut()).as("a way out").isTrue();
      long heapWhenWarm = usedHeap();
      long residentWhenWarm = resident();
      // Restarts would hide whatever one run of the demo piles up.
      soak.play(ticks - ticks / 3, false);
      assertThat(soak.findsTheWayOut()).as("a way out").isTrue();
      long growth = usedHeap() - heapWhenWarm;
      long residentGrowth = resident() - residentWhenWarm;
      if (MINUTES >= 1) {
        System.out.printf(
            Locale.ROOT,
            "%s: %d ticks, heap %,d KB %+,d KB of %,d KB, resident %,d KB %+,d KB%n",
            scene,
            ticks,
            heapWhenWarm >> 10,
            growth >> 10,
            Runtime.getRuntime().maxMemory() >> 10,
            residentWhenWarm >> 10,
            residentGrowth >> 10);
      }

      assertThat(growth).as("growth of the heap").isLessThan(ALLOWED_GROWTH);
      if (HEAP_IS_RESIDENT) {
        assertThat(residentGrowth).as("growth outside the heap").isLessThan(2 * ALLOWED_GROWTH);
      }
    }
  }

  /**
   * Returns the bytes of the process in memory, less the virtual machine's classes and compiled
   * code, where Linux tells them, and otherwise 0.
   */
  private static long resident() throws IOException {
    Path status = Path.of("/proc/self/status");
    Matcher line = Pattern.compile("VmRSS:\\s*(\\d+) kB")
        .matcher(Files.exists(status) ? Files.readString(status) : "");
    long code = ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getCommitted();
    return line.find() ? (Long.parseLong(line.group(1)) << 10) - code : 0;
  }

  private static long usedHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** The real SDL window, unseen, with a random player beside its own events. */
  private final class Soak implements Display, AutoCloseable {
    /** Scaling in software is the dearest part of a frame, and the least varied. */
    private static final int FRAMES_PER_PRESENT = 20;

    private static final int MAX_TICKS_PER_FRAME = 5;

    private final UnseenWindow rig = new UnseenWindow();
    private final SeededRandom random = new SeededRandom(SEED);
    private final RandomPlayer player = new RandomPlayer(SEED, Set.of());
    private final String scene;
    private Demo demo;
    private int visits;
    private int frames;
    private int ticksThisFrame = 1;
    private int unfocusedFor;

    Soak(String scene) {
      this.scene = scene;
      this.demo = restart();
    }

    /** Each start reads what the last one saved, and the engines take turns. */
    private Demo restart() {
      Demo started = new Demo(
          new Launch(Engine.values()[visits++ % 2], SEED + visits, dataDir),
          this,
          Attractions.all());
      assertThat(started.notices()).as("complaints about saved files").isEmpty();
      return started;
    }

    void play(int ticks, boolean withRestarts) {
      for (int i = 0; i < ticks; i += ticksThisFrame) {
        if (withRestarts && random.chance(ticksThisFrame, TICKS_PER_MINUTE / 4)) {
          demo.quit();
        }
        if (!demo.loop().isRunning()) {
          demo = restart();
        }
        if (scene.equals("menu")) {
          demo.showMenu();
        } else if (demo.isInMenu() && random.chance(1, 2)) {
          demo.open(scene);
        } else if (demo.isInMenu()) {
          demo.openDirectly(scene);
        }
        frame();
      }
    }

    private void frame() {
      ticksThisFrame = random.between(1, MAX_TICKS_PER_FRAME);
      demo.loop().frame(demo.loop().step().multipliedBy(ticksThisFrame));
    }

    boolean findsTheWayOut() {
      for (int i = 0; i < TICKS_TO_GET_OUT && isInScene(); i += ticksThisFrame) {
        frame();
      }
      return !isInScene();
    }

    private boolean isInScene() {
      return demo.loop().isRunning() && demo.isInMenu() == scene.equals("menu");
    }

    @Override
    public void apply(Preferences preferences) {
      rig.window().apply(preferences);
    }

    @Override
    public void listenTo(Mixer mixer) {
      rig.window().listenTo(mixer);
    }

    @Override
    public void reportTo(Desktop desktop) {
      rig.window().reportTo(desktop);
    }

    @Override
    public void poll(HostEvents events) {
      if (random.chance(1, 150)) {
        rig.resize(random.between(320, 1400), random.between(200, 800));
      }
      if (random.chance(1, 150)) {
        rig.togglePad();
      }
      if (random.chance(1, 8)) {
        rig.fiddleWithPad(random);
      }
      if (random.chance(1, 200)) {
        events.focusLost();
        unfocusedFor = random.between(1, 10);
      } else if (--unfocusedFor == 0) {
        events.focusGained();
      }
      rig.window().poll(events);
      for (int i = 0; i < ticksThisFrame; i++) {
        player.play(demo.scene(), events);
      }
    }

    @Override
    public Frame surface() {
      return rig.window().surface();
    }

    @Override
    public void present() {
      if (frames++ % FRAMES_PER_PRESENT == 0) {
        rig.window().present();
      }
    }

    @Override
    public void close() {
      demo.quit();
      rig.close();
    }
  }
}
