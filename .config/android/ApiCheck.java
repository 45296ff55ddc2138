import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/**
 * Runs Animal Sniffer with an Android signature plus what desugaring adds. Its Maven plugin can
 * only let whole classes through, which would hide the methods of String that Android lacks.
 *
 * <p>The arguments are the signature, the list of desugared members, and a module's class and
 * source folders.
 */
final class ApiCheck {
  public static void main(String[] arguments) throws IOException {
    Map<String, Clazz> android;
    try (InputStream signature = Files.newInputStream(Path.of(arguments[0]))) {
      android = SignatureChecker.loadClasses(signature);
    }
    // These packages are ours or a dependency's, and D8 turns records into plain classes.
    Set<String> ignored = new HashSet<>(
        Set.of("dev.*", "com.google.*", "com.badlogic.*", "org.*", "reactor.*",
            "tools.*", "java.lang.Record"));
    for (String line : Files.readAllLines(Path.of(arguments[1]))) {
      String[] parts = line.split("#");
      if (line.startsWith("java/") && parts.length == 1) {
        ignored.add(line.replace('/', '.'));
      } else if (line.startsWith("java/")) {
        android.get(parts[0]).getSignatures().add(parts[1]);
      }
    }
    var checker = new SignatureChecker(android, ignored, new PrintWriterLogger(System.err)) {
      @Override
      protected void process(String name, InputStream image) throws IOException {
        // That package is loaded by name, and only on the desktop's JVM.
        if (!Path.of(name).getParent().endsWith("internal/hotspot")) {
          super.process(name, image);
        }
      }
    };
    checker.setSourcePath(List.of(new File(arguments[3])));
    checker.process(new File(arguments[2]));
    if (checker.isSignatureBroken()) {
      System.err.println("Android 8 lacks the above. What desugaring adds is in " + arguments[1]);
      System.exit(1);
    }
  }
}
