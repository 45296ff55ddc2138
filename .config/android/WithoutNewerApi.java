import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Copies a program so that each call that an Android version lacks throws when it is reached. Our
 * dependencies contain such calls, and only running the copy shows whether they matter.
 *
 * <p>The arguments are the signature, the list of desugared members, the jar and its copy.
 */
final class WithoutNewerApi {
  private final Map<String, Clazz> android;
  private final Set<String> desugared;

  private WithoutNewerApi(Path signature, Path list) throws IOException {
    try (InputStream in = Files.newInputStream(signature)) {
      android = SignatureChecker.loadClasses(in);
    }
    desugared = Set.copyOf(Files.readAllLines(list));
  }

  public static void main(String[] arguments) throws IOException {
    var copier = new WithoutNewerApi(Path.of(arguments[0]), Path.of(arguments[1]));
    try (var program = new JarFile(arguments[2]);
        var copy = new JarOutputStream(Files.newOutputStream(Path.of(arguments[3])))) {
      for (JarEntry entry : Collections.list(program.entries())) {
        copy.putNextEntry(new JarEntry(entry.getName()));
        copy.write(copier.rewrite(new ClassReader(program.getInputStream(entry))));
      }
    }
  }

  private byte[] rewrite(ClassReader original) {
    var copy = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    original.accept(
        new ClassVisitor(Opcodes.ASM9, copy) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String generic, String[] thrown) {
            return new Calls(super.visitMethod(access, name, type, generic, thrown));
          }
        },
        0);
    return copy.toByteArray();
  }

  private boolean has(String owner, String member) {
    Clazz type = android.get(owner);
    if (desugared.contains(owner) || desugared.contains(owner + "#" + member)) {
      return true;
    }
    return type != null
        && (type.getSignatures().contains(member)
            || (type.getSuperClass() != null && has(type.getSuperClass(), member))
            || Arrays.stream(type.getSuperInterfaces()).anyMatch(parent -> has(parent, member)));
  }

  private final class Calls extends MethodVisitor {
    Calls(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(int code, String owner, String name, String type, boolean isFace) {
      // D8 turns records into plain classes.
      if (owner.startsWith("java/") && !owner.equals("java/lang/Record") && !has(owner, name + type)) {
        // Asking for a class of this name throws, and says what was missing.
        super.visitLdcInsn("Android lacks " + owner + "." + name);
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, "java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;", false);
        super.visitInsn(Opcodes.POP);
      }
      super.visitMethodInsn(code, owner, name, type, isFace);
    }
  }
}
