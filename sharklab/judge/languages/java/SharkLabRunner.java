import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** One run of the program on one input, as if in a new JVM. It needs Java 8. */
final class SharkLabRunner {
    private static final String HOST = SharkLabKit.class.getName();
    private static final String MAIN = "sharkLabMain";
    private static final Class<?>[] ARGUMENTS = {String[].class};
    private static final long STACK_BYTES = 64L << 20;
    private static final int MOST_FRAMES = 3;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static volatile SharkLabRunner current;

    final Capture out = new Capture(), err = new Capture();
    /** Empty, or "crash", "timeout" or "memory". */
    String fault = "";
    /** What a crash says, with the program's own lines. */
    String trace = "";
    boolean readInput;
    long micros;
    /** Where the program opened a file, or 0. */
    int fileLine;

    private final Group threads = new Group();
    private final ByteArrayInputStream in;
    private final int mostOutput;
    private volatile boolean isOver;
    private Class<?> mainClass;
    private Method main;

    private SharkLabRunner(byte[] input, int mostOutput) {
        in = new ByteArrayInputStream(input);
        this.mostOutput = mostOutput;
    }

    /** Runs the program. After a time-out it may still be running, so the JVM must end soon. */
    static SharkLabRunner run(byte[] input, long millis, int mostOutput) throws Exception {
        SharkLabRunner run = current = new SharkLabRunner(input, mostOutput);
        System.setProperty("ONLINE_JUDGE", "1");
        System.setProperty("BOJ", "1");
        System.setIn(run.in);
        System.setOut(new PrintStream(run.out, true, "UTF-8"));
        System.setErr(new PrintStream(run.err, true, "UTF-8"));
        run.findMain(new FreshLoader());
        Thread thread = new Thread(run.threads, run::callMain, "main", STACK_BYTES);
        long start = System.nanoTime();
        thread.start();
        // A program may do its work on a thread of its own, to have a bigger stack.
        for (; thread != null && !run.isOver; thread = run.threads.anyAtWork()) {
            thread.join(10);
            run.micros = (System.nanoTime() - start) / 1000;
            if (run.micros > millis * 1000) run.end("timeout", "");
        }
        run.end("", "");
        run.readInput = run.in.available() < input.length;
        return run;
    }

    /** Picks the main that Java 25 would start, own or inherited. A class Main comes first. */
    private void findMain(ClassLoader loader) throws ClassNotFoundException {
        int best = 0;
        for (Class<?> type : loader.loadClass(HOST).getDeclaredClasses()) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    int rank = rankOf(method) * (type.getSimpleName().equals("Main") ? 10 : 1);
                    if (rank <= best) continue;
                    best = rank;
                    mainClass = type;
                    main = method;
                }
            }
        }
    }

    private static int rankOf(Method method) {
        if (!method.getName().equals(MAIN) || Modifier.isPrivate(method.getModifiers())) return 0;
        int ifStatic = Modifier.isStatic(method.getModifiers()) ? 1 : 0;
        if (method.getParameterCount() == 0) return 1 + ifStatic;
        return Arrays.equals(method.getParameterTypes(), ARGUMENTS) ? 3 + ifStatic : 0;
    }

    private void callMain() {
        try {
            if (main == null) throw new NoSuchMethodException("main");
            main.setAccessible(true);
            Object program = Modifier.isStatic(main.getModifiers()) ? null : newProgram();
            if (main.getParameterCount() == 0) main.invoke(program);
            else main.invoke(program, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            crash(wrapper.getCause());
        } catch (ReflectiveOperationException error) {
            crash(error);
        }
    }

    private Object newProgram() throws ReflectiveOperationException {
        Constructor<?> constructor = mainClass.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private void crash(Throwable error) {
        end(error instanceof OutOfMemoryError ? "memory" : "crash", traceOf(error));
    }

    /** Keeps the first ending: a program that catches everything may go on after it. */
    private synchronized void end(String fault, String trace) {
        if (isOver) return;
        this.fault = fault;
        this.trace = trace;
        isOver = true;
    }

    private static String traceOf(Throwable error) {
        StringBuilder trace = new StringBuilder(error.toString());
        int frames = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getClassName().startsWith(HOST) && frames++ < MOST_FRAMES) {
                trace.append("\n\tat " + frame.getClassName() + "." + frame.getMethodName());
                trace.append("(Solution.java:" + lineOf(frame) + ")");
            }
        }
        return trace.toString().replace(HOST + "$", "").replace(MAIN, "main");
    }

    private static int lineOf(StackTraceElement frame) {
        return frame.getLineNumber() - SharkLabKit.linesAddedByIde();
    }

    /** What the program calls in place of ending the JVM, or of opening a file. */
    public static final class StandIns {
        public static void exit(int status) {
            current.end(status == 0 ? "" : "crash", status == 0 ? "" : "exit " + status);
            throw new Error("exit");
        }

        public static InputStream input(Object... file) throws FileNotFoundException {
            return opening(file).in;
        }

        public static Reader reader(Object... file) throws FileNotFoundException {
            return new InputStreamReader(opening(file).in);
        }

        public static OutputStream output(Object... file) throws FileNotFoundException {
            return opening(file).out;
        }

        public static Writer writer(Object... file) throws IOException {
            return new OutputStreamWriter(opening(file).out);
        }

        /** For a program that looks whether its file exists. At a judge it does not. */
        public static File missing(Object... file) {
            return new File("no such folder", "no such file");
        }

        private static SharkLabRunner opening(Object[] file) {
            int line = lineOf(new Throwable().getStackTrace()[2]);
            if (!(file[0] instanceof FileDescriptor)) current.fileLine = line;
            return current;
        }
    }

    /** One run's threads. Before Java 19 a group is never freed, so it holds nothing else. */
    private static final class Group extends ThreadGroup {
        Group() {
            super("program");
        }

        /** Gives a thread that a JVM would wait for, or null. */
        Thread anyAtWork() {
            Thread[] threads = new Thread[activeCount() + 8];
            for (int at = enumerate(threads) - 1; at >= 0; at--) {
                if (!threads[at].isDaemon()) return threads[at];
            }
            return null;
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (current.threads == this) current.crash(error);
        }
    }

    /** Keeps what is printed until the run is over. */
    final class Capture extends ByteArrayOutputStream {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (size() > mostOutput) end("timeout", "");
            if (!isOver) super.write(bytes, start, length);
        }
    }

    /** Loads the program's classes anew, which resets their static fields. */
    private static final class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(SharkLabRunner.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            if (!name.equals(HOST) && !name.startsWith(HOST + "$")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] file = CLASS_FILES.computeIfAbsent(name, this::classFile);
            if (file == null) throw new ClassNotFoundException(name);
            return defineClass(name, file, 0, file.length);
        }

        private byte[] classFile(String name) {
            String path = name.replace('.', '/') + ".class";
            try (InputStream file = getParent().getResourceAsStream(path)) {
                return file == null ? null : allOf(file);
            } catch (IOException error) {
                return null;
            }
        }
    }

    static byte[] allOf(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = new byte[8192];
        for (int count; (count = stream.read(block)) > 0; ) all.write(block, 0, count);
        return all.toByteArray();
    }
}
