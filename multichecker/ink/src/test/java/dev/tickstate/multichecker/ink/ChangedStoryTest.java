package dev.tickstate.multichecker.ink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import org.junit.jupiter.api.Test;

class ChangedStoryTest {
  /** Adds a compiled story of one knot, with {@code VAR gold = 7}. */
  private static Multichecker story(String knot) {
    String json = """
        {"inkVersion":21,"root":[[{"->":"top"},null],"done",{"top":[%s,"end",null],
        "global decl":["ev",7,{"VAR=":"gold"},"/ev","end",null]}],"listDefs":{}}
        """.formatted(knot).replace("|", "\\n").replace('\'', '"');
    return InkDialogue.add(new MenuSystem(), "story", json).menu();
  }

  @Test
  void aStoryThatLostItsSavedPlaceStartsAgain() {
    Multichecker old = story("'^One.','|','^Two.','|','^Three.','|','^Four.','|'");
    old.open();
    old.accept();
    old.accept();
    Multichecker edited = story("'^New.','|'");
    edited.system().restore(old.system().snapshot());
    assertEquals("Three.", edited.line().orElseThrow().text());
    edited.accept();
    assertEquals("New.", edited.line().orElseThrow().text());
  }

  @Test
  void swappedChoicesStartTheirKnotAgainAndEachRunsItsOwnBranch() {
    Player player = new Player("doors");
    player.play("doors");
    Player later = player.loadedInto("doors-swapped");
    assertThat(later.listen()).endsWith("Two doors.");
    assertThat(later.choose("Left")).containsExactly("A tiger.");
  }

  @Test
  void theMenuStaysOpenWhenSwappedChoicesHadNoLineBeforeThem() {
    Player player = new Player("doors");
    player.play("silent");
    Player later = player.loadedInto("doors-swapped");
    later.listen();
    assertThat(later.choose("Up")).containsExactly("The roof.");
  }

  @Test
  void aUsedChoiceStaysUsedWhereverItMoves() {
    Player player = new Player("doors");
    player.play("doors");
    player.choose("Left");
    Player later = player.loadedInto("doors-swapped");
    later.listen();
    assertThat(later.choices()).containsExactly("Right", "Wait");
  }

  @Test
  void rewordedLinesKeepTheirPlace() {
    Player player = new Player("doors");
    player.play("doors");
    Player later = player.loadedInto("doors-reworded");
    assertThat(later.menu.line()).isEmpty();
    assertThat(later.choose("Left")).containsExactly("A hungry tiger.");
  }

  @Test
  void aWholeNumberDividesAsOneAfterItWasAFraction() {
    Multichecker menu = story("'^One.','|','ev',{'VAR?':'gold'},2,'/','out','/ev','|'");
    menu.system().keys().setNumber("gold", 7.5);
    menu.open();
    menu.system().keys().setNumber("gold", 7);
    menu.accept();
    assertEquals("3", menu.line().orElseThrow().text());
  }
}
