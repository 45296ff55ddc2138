package dev.tickstate.fsm.save;

import static dev.tickstate.fsm.save.Notes.NOTE;
import static java.nio.file.StandardOpenOption.READ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.verify;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.MockedStatic;

class FileSystemTroubleTest {
  @TempDir
  Path folder;

  private SaveFile<String> file;

  @BeforeEach
  void saveOnce() {
    file = SaveFile.of(folder.resolve("note.json"), NOTE);
    file.save("old");
  }

  private static MockedStatic<Files> refusing(String method, int times) {
    AtomicInteger left = new AtomicInteger(times);
    return mockStatic(Files.class, call -> {
      if (call.getMethod().getName().equals(method) && left.getAndDecrement() > 0) {
        throw new AccessDeniedException(call.getArgument(0).toString());
      }
      return call.callRealMethod();
    });
  }

  @ParameterizedTest
  @ValueSource(strings = {"newInputStream", "move"})
  void aRefusalForAMomentIsOutwaited(String method) {
    try (var files = refusing(method, 2)) {
      file.save("new");
    }
    assertThat(file.load()).contains("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("note.json", "note.json.bak");
  }

  @Test
  void aLastingRefusalIsAnErrorThatKeepsTheOldSave() {
    try (var files = refusing("move", Integer.MAX_VALUE)) {
      assertThatThrownBy(() -> file.save("new")).hasMessageContaining("permission denied");
    }
    assertThat(file.load()).contains("old");
    assertThat(folder.toFile().list()).containsExactly("note.json");
  }

  /** On Windows the open stream really does forbid the rename. */
  @Test
  void aFileThatAnotherProgramHasOpenForAMomentIsSaved() throws Exception {
    CompletableFuture<Void> saving;
    try (var scanner = new FileInputStream(file.path().toFile())) {
      saving = CompletableFuture.runAsync(() -> file.save("new"));
      while (!saving.isDone() && Files.notExists(folder.resolve("note.json.bak"))) {
        Thread.sleep(1);
      }
      Thread.sleep(50);
    }
    saving.get();
    assertThat(file.load()).contains("new");
  }

  @Test
  void aNewFolderAndItsParentAreSynced() throws IOException {
    FileChannel parent = mock();
    FileChannel slots = mock();
    try (var channels = mockStatic(FileChannel.class, CALLS_REAL_METHODS)) {
      Path path = folder.resolve("slots").resolve("a.json");
      channels.when(() -> FileChannel.open(folder, READ)).thenReturn(parent);
      channels.when(() -> FileChannel.open(path.getParent(), READ)).thenReturn(slots);
      SaveFile.of(path, NOTE).save("new");
    }
    verify(parent).force(true);
    verify(slots).force(true);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
  void aSymbolicLinkStaysAndItsTargetIsWritten() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("note.json"));
    SaveFile<String> linked = SaveFile.of(link, NOTE);
    linked.save("new");
    assertThat(file.load()).contains("new");

    Files.writeString(file.path(), "damaged");
    assertThat(linked.setAside()).hasContent("damaged");
    linked.save("afresh");
    assertThat(link).isSymbolicLink();
    assertThat(file.load()).contains("afresh");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ada \uD83D", "\uDE00 Ada", "\uDE00\uD83D\uD83D\uDE00"})
  void halfAnEmojiComesBackAsItWas(String text) {
    file.save(text);
    assertThat(file.load()).contains(text);
  }

  @Test
  void threadsThatSaveOneFileDoNotDisturbEachOther() {
    List<CompletableFuture<Void>> savers = IntStream.range(0, 3)
        .mapToObj(saver -> CompletableFuture.runAsync(
            () -> IntStream.range(0, 20).forEach(turn -> file.save("turn " + turn)),
            work -> new Thread(work).start()))
        .toList();
    savers.forEach(CompletableFuture::join);
    assertThat(file.load()).contains("turn 19");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("note.json", "note.json.bak");
  }
}
