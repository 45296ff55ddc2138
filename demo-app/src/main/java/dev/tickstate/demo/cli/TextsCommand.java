package dev.tickstate.demo.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.base.Ascii;
import dev.tickstate.demo.stage.ContentException;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.fsm.text.PlainText;
import dev.tickstate.fsm.text.PoFile;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.file.MenuFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "texts",
    description = "Exports the texts of menu files as a gettext template, for translators.")
final class TextsCommand implements Callable<Integer> {
  @Spec
  private CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "PATH", description = "A menu file or a folder of them.")
  private Path path = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write it here in place of printing it. Only a .pot file is overwritten.")
  private @Nullable Path out;

  @Option(
      names = "--add-ids",
      description = "First write an id into the files for each line and item that has none.")
  private boolean addIds;

  @Override
  public Integer call() {
    if (out != null && Files.exists(out) && !Ascii.toLowerCase(out.toString()).endsWith(".pot")) {
      throw new UsageException(
          out
              + " exists and may hold translations. Write a .pot file, and update from that in a PO editor or with msgmerge --previous --update.");
    }
    try {
      Map<Path, String> edits = filesWithIdsAdded(MenuFile.readAll(path));
      if (addIds) {
        for (Map.Entry<Path, String> edit : edits.entrySet()) {
          replace(edit.getKey().toRealPath(), edit.getValue());
          note("Added ids to " + edit.getKey());
        }
      } else if (!edits.isEmpty()) {
        note(
            "Some lines or items have no id, so editing one loses its translations. Run this with --add-ids.");
      }
      export(MenuFile.readAll(path).texts());
      return 0;
    } catch (MenuException e) {
      throw new ContentException(e.getMessage(), e);
    } catch (IOException e) {
      throw new ContentException("A file cannot be read or written: " + e.getMessage(), e);
    }
  }

  /** Returns the new text of each file that lacks an id, before any is written. */
  private Map<Path, String> filesWithIdsAdded(MenuFile menus) throws IOException {
    Map<Path, String> edits = new TreeMap<>();
    for (String name : menus.names()) {
      String text = PlainText.decode(Files.readAllBytes(Path.of(name)));
      try {
        String written = MenuFile.withIds(name, text);
        if (!written.equals(text)) {
          edits.put(Path.of(name), written);
        }
      } catch (MenuException e) {
        if (addIds) {
          throw e;
        }
        note(String.valueOf(e.getMessage()));
      }
    }
    return edits;
  }

  /** A crash must not leave half of a writer's file. */
  private static void replace(Path file, String text) throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".new");
    Files.move(Files.writeString(draft, text), file, ATOMIC_MOVE);
  }

  /** Places are given from the menus' folder, so the template is the same on every machine. */
  private void export(List<PoFile.Original> texts) throws IOException {
    Path folder = Files.isDirectory(path) ? path : path.getParent();
    String prefix = folder == null ? "" : folder + File.separator;
    String template = PoFile.template(texts.stream()
        .map(text -> new PoFile.Original(
            text.id(),
            text.text(),
            text.notes(),
            text.place()
                .substring(text.place().startsWith(prefix) ? prefix.length() : 0)
                .replace(File.separatorChar, '/')))
        .toList());
    if (out == null) {
      command.commandLine().getOut().print(template);
      command.commandLine().getOut().flush();
    } else {
      Files.writeString(out, template);
      command.commandLine().getOut().println(out + ": " + texts.size() + " texts");
    }
  }

  private void note(String text) {
    command.commandLine().getErr().println(text);
  }
}
