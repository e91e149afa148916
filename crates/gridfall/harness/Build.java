import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipOutputStream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a Java solution and the harness for `gridfall check`. One process does both, since the
 * compiler takes longer to start than to work.
 */
public final class Build {
  private static final String SOURCE = "gridfall_solution.java";
  private static final Path CLASSES = Path.of("classes.zip");
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  private Build() {}

  /** Takes the harness's arguments, and runs it once both are compiled. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    // With strings joined inline, each run of the harness starts sooner.
    String[] harness = {"-proc:none", "-XDstringConcat=inline", "Harness.java"};
    if (!compileSolution() || COMPILER.run(null, null, null, harness) != 0) {
      System.exit(1);
    }
    Class.forName("Harness").getMethod("main", String[].class).invoke(null, (Object) args);
  }

  /** The classes go into an archive, since the locale may allow no file to have their names. */
  private static boolean compileSolution() throws IOException {
    new ZipOutputStream(Files.newOutputStream(CLASSES)).close();
    try (FileSystem archive = FileSystems.newFileSystem(CLASSES, (ClassLoader) null)) {
      StandardJavaFileManager files = COMPILER.getStandardFileManager(null, null, null);
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(archive.getPath("/")));
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      PrintWriter errors = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
      List<String> options = List.of("-nowarn", "-proc:none");
      return COMPILER.getTask(errors, files, null, options, null, List.of(source())).call();
    }
  }

  /** Unlike a file, this lets the public class have any name. */
  private static JavaFileObject source() {
    return new SimpleJavaFileObject(URI.create(SOURCE), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
        return Files.readString(Path.of(SOURCE));
      }

      @Override
      public boolean isNameCompatible(String name, Kind wanted) {
        return !name.endsWith("-info");
      }
    };
  }
}
