package dev.tickstate.fsm.save;

import com.google.common.io.ByteStreams;
import dev.tickstate.fsm.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** Bounded reads and atomic writes of text files. */
final class DiskText {
  private DiskText() {}

  static Optional<String> read(Path path) {
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      throw new SaveException("Cannot read " + path + ": it is not a file", null);
    }
    try {
      byte[] bytes = exists ? Retry.briefly(() -> bytesOf(path)) : bytesOf(path);
      checkSize("read", path, bytes);
      return Optional.of(PlainText.decode(bytes));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw failure("read", path, e);
    }
  }

  private static byte[] bytesOf(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return ByteStreams.toByteArray(ByteStreams.limit(in, SaveFormat.MAX_SIZE + 1L));
    }
  }

  static void write(Path path, String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    checkSize("write", path, bytes);
    try {
      AtomicWrite.write(path, bytes);
    } catch (IOException e) {
      throw failure("write", path, e);
    }
  }

  /** Renames the file that a path leads to, so that a symbolic link stays for the next save. */
  static Path rename(Path path, Path to) {
    try {
      Path source = AtomicWrite.followLinks(path);
      return Retry.briefly(() -> Files.move(source, to, StandardCopyOption.REPLACE_EXISTING));
    } catch (IOException e) {
      throw failure("rename", path, e);
    }
  }

  /** Deletes the file that a path leads to, if there is one, and leaves a symbolic link. */
  static void delete(Path path) {
    try {
      Path target = AtomicWrite.followLinks(path);
      Retry.briefly(() -> Files.deleteIfExists(target));
    } catch (IOException e) {
      throw failure("delete", path, e);
    }
  }

  private static void checkSize(String verb, Path path, byte[] bytes) {
    if (bytes.length > SaveFormat.MAX_SIZE) {
      throw new SaveException("Cannot " + verb + " " + path + ": " + SaveFormat.TOO_LARGE, null);
    }
  }

  private static SaveException failure(String verb, Path path, IOException e) {
    String reason;
    if (e instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (e instanceof NoSuchFileException) {
      reason = "no such file or folder";
    } else if (e instanceof FileAlreadyExistsException) {
      reason = e.getMessage() + " is in the way";
    } else if (e instanceof FileSystemException refused && refused.getReason() != null) {
      reason = refused.getReason();
    } else {
      reason = String.valueOf(e.getMessage());
    }
    return new SaveException("Cannot " + verb + " " + path + ": " + reason, e);
  }
}
