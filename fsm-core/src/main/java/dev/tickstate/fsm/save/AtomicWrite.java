package dev.tickstate.fsm.save;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Replaces a file whole or not at all, by renaming a temporary file. The writer locks its temporary
 * file, so one that is not locked was left by a process that died.
 */
final class AtomicWrite {
  private static final int MAX_LINKS = 40;

  private AtomicWrite() {}

  static void write(Path path, byte[] bytes) throws IOException {
    Path target = followLinks(path);
    Path folder = requireNonNull(target.getParent());
    createFolder(folder);
    Retry.briefly(() -> replace(target, bytes));
    sync(folder);
    removeLeftovers(
        folder, Pattern.compile(Pattern.quote(target.getFileName() + ".") + "[\\d-]+\\.saving"));
  }

  /** Returns the file that a path leads to. Unlike a real path, it need not exist yet. */
  static Path followLinks(Path path) throws IOException {
    Path target = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(path.toString(), null, "its symbolic links form a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void createFolder(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      createFolder(parent);
      Files.createDirectories(folder);
      sync(parent);
    }
  }

  private static Path replace(Path target, byte[] bytes) throws IOException {
    Path temporary = target.resolveSibling(
        target.getFileName() + "." + ThreadLocalRandom.current().nextInt(1 << 30) + ".saving");
    FileChannel out = FileChannel.open(temporary, CREATE_NEW, WRITE);
    try (out) {
      tryLock(out);
      Channels.newOutputStream(out).write(bytes);
      out.force(true);
      return Files.move(temporary, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** Locks a byte far past the end, because a lock on the content would stop readers on Windows. */
  private static boolean tryLock(FileChannel file) {
    try {
      return file.tryLock(Integer.MAX_VALUE - 1, 1, false) != null;
    } catch (IOException | OverlappingFileLockException e) {
      // The file system has no locks, or another thread of this process holds this one.
      return false;
    }
  }

  /** Makes the folder's new names outlast a power cut. */
  private static void sync(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows and some file systems cannot sync a folder.
    }
  }

  private static void removeLeftovers(Path folder, Pattern names) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(
        folder, file -> names.matcher(file.getFileName().toString()).matches())) {
      for (Path file : files) {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
          if (tryLock(channel)) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException e) {
      // The save itself has succeeded, and the next one tries again.
    }
  }
}
