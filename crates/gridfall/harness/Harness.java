import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Runs a Java solution for `gridfall check`. See src/check/language for the protocol. */
public final class Harness {
  private static final String SOURCE = "gridfall_solution.java";
  private static final Path CLASSES = Path.of("classes.zip");

  private Harness() {}

  /** Takes the name of a game, and then perhaps `list`, to print the solutions and run none. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    // The locale may have no Korean letters.
    System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(System.err, true, StandardCharsets.UTF_8));
    boolean isFriends4 = args[0].equals("FRIENDS4");
    Class<?>[] parameters =
        isFriends4
            ? new Class<?>[] {int.class, int.class, String[].class}
            : new Class<?>[] {int[][].class};
    if (args.length > 1) {
      findSolutions(parameters).forEach(method -> System.out.println(callee(method)));
      return;
    }
    PrintStream errors = System.err;
    try {
      run(parameters, readBoards(isFriends4));
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      fail(wrapper.getCause(), errors);
    } catch (Error error) {
      // An error in a static initializer comes unwrapped.
      fail(error, errors);
    }
  }

  private static void run(Class<?>[] parameters, List<Object[]> boards)
      throws IOException, ReflectiveOperationException {
    List<Method> solutions = findSolutions(parameters);
    if (solutions.isEmpty()) {
      report("missing");
      return;
    }
    String owner = solutions.get(0).getDeclaringClass().getName();
    // The initializer of a field may call `solution`, or read standard input.
    report("call");
    for (Object[] arguments : boards) {
      // A class from a new loader has fresh static fields.
      try (URLClassLoader loader = newLoader()) {
        Class<?> solution = Class.forName(owner, true, loader);
        Method method = solution.getDeclaredMethod("solution", parameters);
        method.setAccessible(true);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : construct(solution);
        if (arguments == boards.get(0)) {
          report("ready");
        }
        report("answer " + method.invoke(instance, arguments));
      }
    }
  }

  /** Lists the methods that fit, in any package: that of `Solution` first, and then by name. */
  private static List<Method> findSolutions(Class<?>[] parameters)
      throws IOException, ClassNotFoundException {
    List<String> names = new ArrayList<>();
    try (ZipFile archive = new ZipFile(CLASSES.toFile())) {
      for (ZipEntry entry : Collections.list(archive.entries())) {
        if (entry.getName().endsWith(".class")) {
          names.add(entry.getName().replaceAll("\\.class$", "").replace('/', '.'));
        }
      }
    }
    names.sort(
        Comparator.comparing((String name) -> !name.matches("(.*[.$])?Solution"))
            .thenComparing(Comparator.naturalOrder()));
    // The loader stays open, since a method's outer classes are loaded only on demand.
    ClassLoader loader = newLoader();
    List<Method> solutions = new ArrayList<>();
    for (String name : names) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        if (method.getName().equals("solution")
            && Arrays.equals(method.getParameterTypes(), parameters)
            && !Modifier.isAbstract(method.getModifiers())
            && !method.isBridge()) {
          solutions.add(method);
        }
      }
    }
    return solutions;
  }

  /** Returns what stands before the arguments in a call, such as `new Solution().solution`. */
  private static String callee(Method method) {
    Class<?> owner = method.getDeclaringClass();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return (isStatic ? sourceName(owner) : creation(owner)) + ".solution";
  }

  private static String creation(Class<?> type) {
    return isInner(type)
        ? creation(type.getEnclosingClass()) + ".new " + type.getSimpleName() + "()"
        : "new " + sourceName(type) + "()";
  }

  private static String sourceName(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return (outer == null ? "" : sourceName(outer) + ".") + type.getSimpleName();
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  private static URLClassLoader newLoader() throws IOException {
    URL[] path = {CLASSES.toUri().toURL()};
    return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
  }

  /** An inner class is given an instance of its outer one. */
  private static Object construct(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = isInner(type);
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

  /** Prints the user's own part of a trace, and exits. */
  private static void fail(Throwable error, PrintStream errors) throws IOException {
    report("error " + error);
    StackTraceElement[] frames = error.getStackTrace();
    int own = Math.min(frames.length, 20);
    while (own > 0 && !SOURCE.equals(frames[own - 1].getFileName())) {
      own--;
    }
    error.setStackTrace(Arrays.copyOf(frames, own));
    error.printStackTrace(errors);
    Runtime.getRuntime().halt(1);
  }
}
