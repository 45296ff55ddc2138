package dev.tickstate.debugger;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.MoreFiles;
import dev.tickstate.fsm.text.PlainText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.Stream;

/** A file's text as it was read, with the encoding and byte-order mark that it is to keep. */
record StoredText(Path file, String text, Charset charset, String mark) {
  static final int MAX_BYTES = 2 << 20;
  private static final String MARK = "\uFEFF";

  /** Reads a file that lies inside a folder, even after following its links. */
  static StoredText read(Path folder, String name) throws IOException {
    Path file;
    try {
      file = folder.resolve(name).toRealPath();
    } catch (NoSuchFileException e) {
      throw new IOException("there is no such file", e);
    }
    if (!file.startsWith(folder.toRealPath())) {
      throw new IOException("it is a link to a file outside the charts' folder");
    }
    byte[] bytes = MoreFiles.asByteSource(file).slice(0, MAX_BYTES + 1).read();
    if (bytes.length > MAX_BYTES) {
      throw new IOException("it is larger than the limit of 2 MiB");
    }
    String text = PlainText.decode(bytes);
    return Stream.of(UTF_8, UTF_16LE, UTF_16BE)
        .map(charset -> new StoredText(file, text, charset, MARK))
        .filter(marked -> Arrays.equals(marked.encode(text), bytes))
        .findFirst()
        .orElse(new StoredText(file, text, UTF_8, ""));
  }

  /** Returns a free name that begins with a dot, which the game passes over. */
  static Path scratchBeside(Path file) {
    return file.resolveSibling("." + UUID.randomUUID() + ".tmp");
  }

  private byte[] encode(String other) {
    return (mark + other).getBytes(charset);
  }

  /** Replaces the whole file at once, unless it has been changed since it was read. */
  boolean replace(String other) throws IOException {
    if (!Files.isWritable(file)) {
      throw new IOException("it is read-only");
    }
    Path beside = scratchBeside(file);
    try {
      Files.copy(file, beside, COPY_ATTRIBUTES);
      Files.write(beside, encode(other), WRITE, TRUNCATE_EXISTING, SYNC);
      if (!PlainText.decode(Files.readAllBytes(file)).equals(text)) {
        return false;
      }
      Files.move(beside, file, ATOMIC_MOVE);
      return true;
    } finally {
      Files.deleteIfExists(beside);
    }
  }
}
