import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs a Java solution for `gridfall check`. See src/check/language.rs for the protocol. */
public final class Harness {
  private static final String SOURCE = "gridfall_solution.java";
  private static final Path CLASSES = Path.of("classes");

  private Harness() {}

  /** Takes `compile`, or the name of a game. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    if (args[0].equals("compile")) {
      System.exit(compile() ? 0 : 1);
    }
    PrintStream errors = System.err;
    try {
      run(args[0].equals("FRIENDS4"));
    } catch (InvocationTargetException thrown) {
      printOwnTrace(thrown.getCause(), errors);
      Runtime.getRuntime().halt(1);
    }
  }

  /** Unlike `javac`, this lets the file's public class have any name. */
  private static boolean compile() throws IOException {
    String text = Files.readString(Path.of(SOURCE));
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create(SOURCE), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }

          @Override
          public boolean isNameCompatible(String name, Kind wanted) {
            return !name.endsWith("-info");
          }
        };
    List<String> options = List.of("-nowarn", "-d", Files.createDirectories(CLASSES).toString());
    return ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, null, options, null, List.of(source))
        .call();
  }

  private static void run(boolean isFriends4) throws IOException, ReflectiveOperationException {
    Class<?>[] parameters =
        isFriends4
            ? new Class<?>[] {int.class, int.class, String[].class}
            : new Class<?>[] {int[][].class};
    String owner = findOwner(parameters);
    if (owner == null) {
      report("missing");
      return;
    }
    report("ready");
    for (Object[] arguments : readBoards(isFriends4)) {
      // A class from a new loader has fresh static fields.
      try (URLClassLoader loader = newLoader()) {
        Class<?> solution = loader.loadClass(owner);
        Method method = solution.getDeclaredMethod("solution", parameters);
        method.setAccessible(true);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : construct(solution);
        report("answer " + method.invoke(instance, arguments));
      }
    }
  }

  /** The class with the method, in whatever package. One named `Solution` is tried first. */
  private static String findOwner(Class<?>[] parameters)
      throws IOException, ClassNotFoundException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CLASSES)) {
      files
          .map(file -> CLASSES.relativize(file).toString())
          .filter(file -> file.endsWith(".class"))
          .forEach(file -> names.add(file.replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".")));
    }
    names.sort(Comparator.comparing((String name) -> !name.matches("(.*[.$])?Solution")));
    try (URLClassLoader loader = newLoader()) {
      for (String name : names) {
        for (Method method : loader.loadClass(name).getDeclaredMethods()) {
          if (method.getName().equals("solution")
              && Arrays.equals(method.getParameterTypes(), parameters)) {
            return name;
          }
        }
      }
    }
    return null;
  }

  private static URLClassLoader newLoader() throws IOException {
    URL[] path = {CLASSES.toUri().toURL()};
    return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
  }

  /** An inner class is given an instance of its outer one. */
  private static Object construct(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(construct(outer)) : constructor.newInstance();
  }

  private static List<Object[]> readBoards(boolean isFriends4) throws IOException {
    List<Object[]> boards = new ArrayList<>();
    Iterator<String> lines = Files.readAllLines(Path.of("boards.txt")).iterator();
    while (lines.hasNext()) {
      int[] size = numbers(lines.next());
      String[] rows = new String[size[0]];
      Arrays.setAll(rows, row -> lines.next());
      boards.add(
          isFriends4
              ? new Object[] {size[0], size[1], rows}
              : new Object[] {Arrays.stream(rows).map(Harness::numbers).toArray(int[][]::new)});
    }
    return boards;
  }

  private static int[] numbers(String line) {
    return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
  }

  private static void report(String line) throws IOException {
    String oneLine = line.substring(0, Math.min(200, line.length())).replaceAll("\\s", " ");
    Files.writeString(Path.of("answers.txt"), oneLine + "\n", StandardOpenOption.APPEND);
  }

  private static void printOwnTrace(Throwable error, PrintStream errors) {
    StackTraceElement[] frames = error.getStackTrace();
    int own = Math.min(frames.length, 20);
    while (own > 0 && !SOURCE.equals(frames[own - 1].getFileName())) {
      own--;
    }
    error.setStackTrace(Arrays.copyOf(frames, own));
    error.printStackTrace(errors);
  }
}
