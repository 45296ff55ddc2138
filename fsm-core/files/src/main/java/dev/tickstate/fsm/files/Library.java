package dev.tickstate.fsm.files;

import static dev.tickstate.fsm.files.ChartFileKind.CHARTS;

import dev.tickstate.fsm.yaml.Place;
import dev.tickstate.fsm.yaml.SourceText;
import dev.tickstate.fsm.yaml.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Files that can mount each other, as they were at one moment. Each is read and parsed once. */
final class Library {
  private static final int MAX_MOUNT_DEPTH = 16;
  private static final int MAX_MOUNTS = 1_000;

  private final ChartSource source;
  private final String shownFolder;
  private final Map<String, String> texts;
  private final Set<String> asked = new TreeSet<>();
  private final Map<String, Document> documents = new HashMap<>();

  /**
   * Takes the texts that are known already, and a source for any other.
   *
   * @param shownFolder what messages put before a file's name
   */
  Library(Map<String, String> texts, ChartSource source, String shownFolder) {
    this.texts = new TreeMap<>(texts);
    this.source = source;
    this.shownFolder = shownFolder;
  }

  /** Returns a library of other texts, which parses only those that differ. */
  synchronized Library with(Map<String, String> newTexts) {
    Library next = new Library(newTexts, source, shownFolder);
    documents.forEach((file, document) -> {
      if (document.text.equals(newTexts.get(file))) {
        next.documents.put(file, document);
      }
    });
    return next;
  }

  /** Returns every text that has been read. */
  synchronized Map<String, String> texts() {
    return new TreeMap<>(texts);
  }

  synchronized Document document(String file) {
    asked.add(file);
    Document document = documents.get(file);
    if (document == null) {
      String text = texts.containsKey(file) ? texts.get(file) : read(file);
      texts.put(file, text);
      document = new Document(file, Place.wholeFile(CHARTS, shownFolder + file), text);
      documents.put(file, document);
    }
    return document;
  }

  /** Returns the files that were asked for, also those that could not be read. */
  synchronized List<String> asked() {
    return List.copyOf(asked);
  }

  /** Reads a file as it is now. If it cannot be read, asking for its document will say why. */
  Optional<String> tryToRead(String file) {
    try {
      return Optional.of(read(file));
    } catch (ChartFileException unreadable) {
      return Optional.empty();
    }
  }

  private String read(String file) {
    String shown = shownFolder + file;
    try (InputStream bytes = source.open(file)) {
      if (bytes == null) {
        throw new NoSuchFileException(file);
      }
      return SourceText.read(CHARTS, shown, bytes);
    } catch (ChartFileException e) {
      throw e;
    } catch (IOException e) {
      throw SourceText.unreadable(CHARTS, shown, e);
    } catch (RuntimeException e) {
      throw SourceText.unreadable(CHARTS, shown, new IOException(e.getMessage(), e));
    }
  }

  /** Returns a document and all that it mounts, at any depth, refusing rings and excess. */
  Collection<Document> withMounts(Document top) {
    Map<String, Document> found = new TreeMap<>();
    addMounts(top, new ArrayList<>(), found, 0);
    return found.values();
  }

  /** Returns the number of mounts so far, counting a file again wherever it is mounted. */
  private int addMounts(Document host, List<String> path, Map<String, Document> found, int before) {
    found.put(host.file, host);
    path.add(host.file);
    int count = before;
    for (Document.Mount mount : host.mounts) {
      Place place = mount.written().place();
      if (path.contains(mount.file())) {
        List<String> ring = path.subList(path.indexOf(mount.file()), path.size());
        throw place.error(
            "a file cannot mount itself: " + String.join(" > ", ring) + " > " + mount.file());
      } else if (path.size() > MAX_MOUNT_DEPTH) {
        throw place.error("mounts nest past the limit of " + MAX_MOUNT_DEPTH);
      } else if (++count > MAX_MOUNTS) {
        throw place.error("the chart passes the limit of 1,000 mounts");
      }
      count = addMounts(mounted(mount), path, found, count);
    }
    path.remove(path.size() - 1);
    return count;
  }

  /** Returns a mounted file. If it cannot be read at all, the fault lies with the mount. */
  Document mounted(Document.Mount mount) {
    try {
      return document(mount.file());
    } catch (ChartFileException e) {
      if (e.problem().line() > 0) {
        throw e;
      }
      String hint = Spelling.near(mount.file(), texts().keySet())
          .filter(name -> !name.equals(mount.file()))
          .map(name -> "; " + Spelling.offer(name))
          .orElse("");
      throw mount.written().place().error(e.getMessage() + hint, e);
    }
  }
}
