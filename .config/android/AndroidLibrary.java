import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes a stand-in for android.jar: this JDK's classes, cut down to what an Android signature
 * names. R8 then misses the classes that it would miss in a real Android build.
 *
 * <p>The arguments are the signature and the jar to write.
 */
final class AndroidLibrary {
  public static void main(String[] arguments) throws IOException {
    try (InputStream signature = Files.newInputStream(Path.of(arguments[0]));
        var jar = new JarOutputStream(Files.newOutputStream(Path.of(arguments[1])))) {
      for (Clazz android : SignatureChecker.loadClasses(signature).values()) {
        String file = android.getName() + ".class";
        try (InputStream jdk = ClassLoader.getPlatformClassLoader().getResourceAsStream(file)) {
          if (jdk != null) {
            jar.putNextEntry(new JarEntry(file));
            jar.write(stub(new ClassReader(jdk), android));
          }
        }
      }
    }
  }

  private static byte[] stub(ClassReader jdk, Clazz android) {
    var stub = new ClassWriter(0);
    jdk.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public void visit(
              int version, int access, String name, String generic, String parent, String[] faces) {
            stub.visit(
                Opcodes.V17, access, name, null, android.getSuperClass(), android.getSuperInterfaces());
          }

          @Override
          public FieldVisitor visitField(
              int access, String name, String type, String generic, Object value) {
            if (android.getSignatures().contains(name + "#" + type)) {
              stub.visitField(access, name, type, null, value);
            }
            return null;
          }

          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String generic, String[] thrown) {
            if (android.getSignatures().contains(name + type)) {
              stub.visitMethod(access, name, type, null, null);
            }
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    return stub.toByteArray();
  }
}
