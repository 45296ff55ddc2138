package dev.tickstate.fsm.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpellingTest {
  private static final List<String> KNOWN = List.of("chase", "cause", "bite");

  @Test
  void swappedNeighboursAndLetterCaseAreTheSmallestSlips() {
    assertThat(Spelling.nearest("cahse", KNOWN)).contains("chase");
    assertThat(Spelling.near("BITE", KNOWN)).contains("bite");
  }

  @Test
  void aDistantNameIsNearestButNotNear() {
    assertThat(Spelling.nearest("bittern", KNOWN)).contains("bite");
    assertThat(Spelling.near("bittern", KNOWN)).isEmpty();
    assertThat(Spelling.nearest("chase", List.of())).isEmpty();
  }
}
