package dev.tickstate.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class DraftTest {
  private final Draft draft = new Draft("a\nb\nc\n");

  private void change(String text, Map<String, String> renames) {
    draft.change(new Draft.Step(draft.text(), text, renames));
  }

  @Test
  void aChangeToAnOlderVersionJoinsWhatWasSavedSince() {
    String seen = draft.textOf(draft.version());
    draft.found("a\nB\nc\nd\n");

    draft.change(new Draft.Step(seen, "A\nb\nc\ne\n", Map.of()));

    assertThat(draft.text()).isEqualTo("A\nB\nc\nd\ne\n");
  }

  @Test
  void undoTakesBackOnlyItsOwnChange() {
    change("A\nb\nc\n", Map.of());
    draft.wasSaved();
    draft.found("A\nb\nC\n");

    draft.undo();
    assertThat(draft.text()).isEqualTo("a\nb\nC\n");
    draft.redo();
    assertThat(draft.text()).isEqualTo("A\nb\nC\n");
  }

  @Test
  void aClashKeepsBothUntilOneIsChosenAndTheOtherAfterwards() {
    change("a\nmine\nc\n", Map.of());
    draft.found("a\ntheirs\nc\nd\n");

    assertThat(draft.clashes()).containsExactly(new Merge.Clash("mine\n", "theirs\n"));
    assertThat(draft.text()).isEqualTo(draft.saved());

    draft.resolve(false);
    draft.redo();
    assertThat(draft.text()).isEqualTo("a\nmine\nc\nd\n");
    draft.undo();
    assertThat(draft.text()).isEqualTo("a\ntheirs\nc\nd\n");
  }

  @Test
  void renamesThatTheGameHasNotSeenAddUp() {
    change("x\nb\nc\n", Map.of("a", "x"));
    change("y\nb\nc\n", Map.of("x", "y"));
    assertThat(draft.renames()).isEqualTo(Map.of("a", "y"));

    draft.reachedTheGame();
    draft.undo();
    assertThat(draft.renames()).isEqualTo(Map.of("y", "x"));
    draft.redo();
    assertThat(draft.renames()).isEmpty();
  }
}
