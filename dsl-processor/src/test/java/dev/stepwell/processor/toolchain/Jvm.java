package dev.stepwell.processor.toolchain;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Another JVM with this one's class path, for another JDK, locale or agent. */
record Jvm(Path home, List<String> options) {
    static final String CLASS_PATH = System.getProperty("java.class.path");

    /** Saves a JVM that ends soon the work of optimizing. */
    static final String SHORT_LIVED = "-XX:TieredStopAtLevel=1";

    static Jvm likeThis(String... options) {
        return new Jvm(Path.of(System.getProperty("java.home")), List.of(options));
    }

    String java() {
        return home.resolve("bin/java").toString();
    }

    /** Runs a class and returns what it printed. */
    String run(Path scratch, Class<?> main, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(java(), "-cp", CLASS_PATH));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        return Tools.run(new ProcessBuilder(command), scratch);
    }

    /** Compiles the jobs one after another, all in one JVM. */
    List<Build> compile(JavaCompilers compiler, List<Job> jobs, Path scratch) throws Exception {
        Path folder = Files.createTempDirectory(scratch, "jvm");
        write(folder.resolve("jobs"), jobs.toArray(Job[]::new));
        run(scratch, Jvm.class, compiler.name(), folder.toString());
        return List.of((Build[]) read(folder.resolve("builds")));
    }

    /** The other side of {@link #compile}. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[1]);
        List<Build> builds =
                JavaCompilers.valueOf(arguments[0]).compile(List.of((Job[]) read(folder.resolve("jobs"))), folder);
        write(folder.resolve("builds"), builds.toArray(Build[]::new));
    }

    private static void write(Path file, Object value) throws IOException {
        try (var out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException, ClassNotFoundException {
        try (var in = new ObjectInputStream(Files.newInputStream(file))) {
            return in.readObject();
        }
    }
}
