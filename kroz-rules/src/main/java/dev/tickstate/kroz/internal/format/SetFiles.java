package dev.tickstate.kroz.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.io.ByteStreams;
import dev.tickstate.fsm.text.PlainText;
import dev.tickstate.kroz.dungeon.DungeonException;
import dev.tickstate.kroz.dungeon.DungeonSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Gets the text of sets from disk and from this library's resources. */
public final class SetFiles {
  public static final ImmutableList<String> SHIPPED = ImmutableList.of("lantern", "furnace");

  private SetFiles() {}

  public static Optional<DungeonSet> shipped(String name) {
    String known = Ascii.toLowerCase(name);
    if (!SHIPPED.contains(known)) {
      return Optional.empty();
    }
    return Optional.of(
        DungeonSet.fromText(known, resource("sets/" + known + DungeonSet.EXTENSION)));
  }

  public static String resource(String name) {
    try (InputStream in = SetFiles.class.getResourceAsStream("/dev/tickstate/kroz/" + name)) {
      return new String(ByteStreams.toByteArray(requireNonNull(in, name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Hidden files are left out, since editors and archivers put their own beside the real one. */
  public static boolean isSetFile(Path file) {
    String name = String.valueOf(file.getFileName());
    return !name.startsWith(".") && Ascii.toLowerCase(name).endsWith(DungeonSet.EXTENSION);
  }

  public static DungeonSet read(Path given) {
    Path file = Files.isRegularFile(given) ? given : withEnding(given).orElse(given);
    String text = decode(file.toString(), bytes(file));
    String name = String.valueOf(file.getFileName());
    int length = name.length() - (isSetFile(file) ? DungeonSet.EXTENSION.length() : 0);
    return SetParser.parse(file.toString(), name.substring(0, length), text);
  }

  private static Optional<Path> withEnding(Path given) {
    try {
      return Optional.of(given.resolveSibling(given.getFileName() + DungeonSet.EXTENSION))
          .filter(Files::exists);
    } catch (InvalidPathException e) {
      // A folder can list a name that the system's encoding cannot spell.
      return Optional.empty();
    }
  }

  /** Reads a regular file of at most {@link DungeonSet#MAX_SIZE} bytes. */
  public static byte[] bytes(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new DungeonException(
          file.toString(),
          0,
          0,
          Files.exists(file) ? "this is not a plain file" : "there is no such file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, DungeonSet.MAX_SIZE + 1L));
      if (bytes.length > DungeonSet.MAX_SIZE) {
        throw tooLarge(file.toString());
      }
      return bytes;
    } catch (IOException e) {
      throw new DungeonException(file.toString(), 0, 0, "cannot read it: " + reason(e), e);
    }
  }

  public static String reason(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
      return "a file is where a folder should be";
    }
    return Objects.toString(failure.getMessage(), "the disk gave no reason");
  }

  static DungeonException tooLarge(String file) {
    return new DungeonException(file, 0, 0, "it is larger than the limit of 4 MiB");
  }

  private static String decode(String file, byte[] bytes) {
    try {
      return PlainText.decode(bytes);
    } catch (PlainText.MalformedException e) {
      throw new DungeonException(file, e.line(), e.column(), reason(e));
    } catch (IOException e) {
      throw new DungeonException(file, 0, 0, "cannot read it: " + reason(e), e);
    }
  }
}
