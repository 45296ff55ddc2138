package dev.tickstate.fsm.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Machine;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.world.FieldsTest.Vector;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForgottenFieldsTest {
  private final GameWorld world = GameWorld.create(0);

  private void assertRefused(String... words) {
    assertThatIllegalStateException().isThrownBy(world::toText).withMessageContainingAll(words);
  }

  static class Body {
    double height;
  }

  static final class Forgetful extends Body implements Saved {
    int health;
    int mana;
    String title;
    Mood mood;
    Wolf pet;
    Wolf rival;
    int unassigned;
    int pasted;
    final List<String> bag = new ArrayList<>();
    final int[] stats = {1};
    final Vector position = new Vector();
    final SeededRandom luck = new SeededRandom(0);
    final Machine<String, String, Wolf> brain = Forest.WOLF.start(new Wolf());

    @Override
    public void fields(Fields f) {
      health = f.of("health", health);
      pet = f.of("pet", pet, Wolf::new);
      f.of("unassigned", unassigned);
      pasted = f.of("pasted", health);
    }
  }

  @Test
  void everyForgottenFieldIsNamedBeforeAnythingIsSaved() {
    Forgetful forgetful = world.add("hero", new Forgetful());
    forgetful.mana = 3;
    assertThatIllegalStateException()
        .isThrownBy(world::checkpoint)
        .withMessageContainingAll(
            "Forgetful.mana can change",
            "Forgetful.height",
            "Forgetful.title",
            "Forgetful.mood",
            "Forgetful.rival",
            "Forgetful.unassigned is listed, but the result is not assigned",
            "Forgetful.pasted",
            "Forgetful.bag",
            "Forgetful.stats",
            "Forgetful.position",
            "Forgetful.luck",
            "Forgetful.brain is no part of the world")
        .withMessageNotContainingAny("Forgetful.health", "Forgetful.pet");
    assertRefused("Forgetful.mana");
    assertThat(forgetful.mana).isEqualTo(3);
    assertThat(forgetful.title).isNull();
  }

  static final class Leaky implements Saved {
    int drops;

    @Override
    public void fields(Fields f) {}
  }

  @Test
  void aCrowdsClassIsCheckedBeforeItHasMembers() {
    Chart<String, String, Leaky> chart = Chart.define("Leaky", leaky -> leaky.states("on"));
    world.crowd("taps", chart, Leaky::new);
    assertThatIllegalStateException().isThrownBy(world::tick).withMessageContaining("Leaky.drops");
  }

  @Test
  void aClassThatAppearsLaterIsCheckedThen() {
    List<Leaky> taps = new ArrayList<>();
    world.add("house", f -> f.list("taps", taps, Adapter.of(Leaky::new)));
    var mark = world.checkpoint();
    taps.add(new Leaky());
    assertThatIllegalStateException()
        .isThrownBy(() -> world.checkpoint(mark))
        .withMessageContaining("Leaky.drops");
    assertThatIllegalStateException().isThrownBy(() -> world.rewind(mark));
  }

  /** Its fields are named as a shrinker would name them, and listed in roundabout ways. */
  static final class Careful implements Saved {
    static int instances;

    int a = 9;
    Mood b = Mood.CALM;
    Wolf c;
    Mood d;
    transient int cache;
    Vector moved = new Vector();
    final int limit = 9;
    final List<String> names = List.of("Ada");
    final Vector piecewise = new Vector();
    final int[] pair = {1, 2};
    final Runnable callback = () -> instances++;
    final GameWorld world;
    final SeededRandom random;
    final Wolf friend;
    final Machine<String, String, Wolf> friendsMachine;

    Careful(GameWorld world) {
      this.world = world;
      random = world.random();
      world.add("careful", this);
      friend = new Wolf();
      friendsMachine = world.machine("friend", Forest.WOLF, friend);
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public void fields(Fields f) {
      a = Math.min(limit, f.of("health", a));
      b = Mood.values()[f.of("mood", b.ordinal())];
      c = f.of("pet", c, Wolf::new);
      d = f.of("last", d);
      moved.set(f.of("moved", moved.x));
      piecewise.x = f.of("x", piecewise.x);
      pair[0] = f.of("first", pair[0]);
      pair[1] = f.of("second", pair[1]);
    }
  }

  @Test
  void aCompleteClassRaisesNoAlarmAndIsLeftAsItWas() {
    Careful careful = new Careful(world);
    careful.piecewise.x = 1;
    Vector moved = careful.moved;
    assertThat(world.toText()).contains("\"health\": 9", "\"x\": 1.0", "\"first\": 1");
    assertThat(careful.moved).isSameAs(moved);
    assertThat(careful.d).isNull();
  }

  static final class Sentry implements Saved {
    final int post;

    Sentry(int post) {
      this.post = post;
    }

    @Override
    public void fields(Fields f) {}
  }

  @Test
  void aFinalValueThatALoadWouldLoseIsRefused() {
    Chart<String, String, Sentry> chart = Chart.define("Sentry", sentry -> sentry.states("on"));
    world.crowd("sentries", chart, () -> new Sentry(0)).spawn(new Sentry(7));
    assertRefused("Sentry.post is final");
  }

  @Test
  void aSubclassThatALoadWouldNotMakeIsRefused() {
    Chart<String, String, Saved> chart = Chart.define("Any", any -> any.states("on"));
    world.crowd("beasts", chart, Wolf::new).spawn(new FieldsTest.Coin());
    assertRefused("beasts", "it is a Coin", "Adapter.ofKinds");
  }

  static final class Hunter implements Saved {
    Wolf prey;

    @Override
    public void fields(Fields f) {
      prey = f.of("prey", prey, Wolf::new);
    }
  }

  @Test
  void anObjectThatALoadWouldSplitInTwoIsRefused() {
    Wolf wolf = world.add("wolf", new Wolf());
    world.add("hunter", new Hunter()).prey = wolf;
    assertRefused("wolf and Hunter.prey are one object");
  }

  static final class Link implements Saved {
    Link next;

    @Override
    public void fields(Fields f) {
      next = f.of("next", next);
    }
  }

  @Test
  void aNullThatALoadCouldNotFillIsRefused() {
    world.add("link", new Link());
    assertRefused("Link.next is null", "Bag::new");
  }

  @Test
  void aCycleIsRefused() {
    Link link = world.add("link", new Link());
    link.next = link;
    assertRefused("next", "refer to each other");
  }

  @Test
  void aNameUsedTwiceIsRefused() {
    world.add("twice", f -> f.of("x", f.of("x", 1)));
    assertRefused("two fields named x");
  }

  @Test
  void theCheckLeavesNoTraceOfTheMakersThatItCalls() {
    Chart<String, String, Wolf> chart = Forest.WOLF;
    Wolf counter = world.add("counter", new Wolf());
    world.crowd("wolves", chart, () -> {
      counter.health += world.random().nextInt(9) + 1;
      return new Wolf();
    });
    world.toText();
    assertThat(counter.health).isEqualTo(5);
    assertThat(world.random().state()).isZero();
  }
}
