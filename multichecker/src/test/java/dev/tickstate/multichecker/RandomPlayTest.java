package dev.tickstate.multichecker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickstate.fsm.Engine;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Whatever is done in whatever order, both engines agree and the promises hold. */
class RandomPlayTest {
  private static final String MENUS = """
      - id: a
        blocked_expression: b.x & gold > 5
        groups: {g: {min: 1}}
        items:
          - {name: x, group: g, callables_on_pressed: open_menu('b')}
          - {name: y, group: g, lock_expression: gold > 1, hide_when_locked: yes}
          - {name: z, once: yes, timer: 2, callables_on_pressed: [gold = gold + 1, disable_menu()]}
      - id: b
        close_after_choice: yes
        time_stop: no
        disable_on_close: yes
        items:
          - {name: x, toggled: yes, timer: 1, lock_expression: "!a.y", reset_when_blocked: yes}
          - {name: y, value: {number: gold, max: 700, step: 2}, lock_expression: a.x, hide_when_locked: yes}
      """;

  @Test
  void enginesAgreeAndARestoredCopyPlaysOnTheSame() {
    var spring = new MenuFixture(Engine.SPRING);
    var compiled = new MenuFixture(Engine.COMPILED);
    spring.add(MENUS);
    compiled.add(MENUS);
    for (int step = 0; step < Integer.getInteger("tickstate.scale", 1) * 1500; step++) {
      act(spring, new SplittableRandom(step));
      act(compiled, new SplittableRandom(step));
      MenuSnapshot saved = spring.menus.snapshot();
      assertThat(compiled.menus.snapshot().keys()).isEqualTo(saved.keys());
      assertThat(compiled.menus.openMenus())
          .hasToString(spring.menus.openMenus().toString());
      assertThat(spring.paused()).isEqualTo(spring.menus.menu("a").isOpen());
      assertThat(spring.keys.isActivated("a.x")).isNotEqualTo(spring.keys.isActivated("a.y"));
      for (Multichecker menu : spring.menus.menus()) {
        List<Integer> visible = menu.visibleIds();
        assertThat(menu.currentId()).isIn(visible.isEmpty() ? List.of(-1) : visible);
        assertThat(menu.isOpen() && (menu.isBlocked() || visible.isEmpty())).isFalse();
      }
      compiled.menus.restore(MenuSnapshot.fromText(saved.toText()));
      assertThat(compiled.menus.snapshot()).isEqualTo(saved);
    }
  }

  private static void act(MenuFixture game, SplittableRandom random) {
    Multichecker menu = game.menus.menus().get(random.nextInt(2));
    switch (random.nextInt(8)) {
      case 0 -> menu.setEnabled(random.nextInt(4) > 0);
      case 1 -> menu.cancel();
      case 2 -> menu.accept();
      case 3 -> menu.moveFocus(random.nextInt(-2, 3));
      case 4 -> menu.setVisible(random.nextInt(2), random.nextInt(3) > 0);
      case 5 -> game.menus.tick(Duration.ofMillis(600));
      default -> menu.choose(random.nextInt(-1, 4));
    }
  }
}
