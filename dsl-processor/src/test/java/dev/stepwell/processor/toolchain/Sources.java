package dev.stepwell.processor.toolchain;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Java files by their paths below a source root, in the order in which a compiler is given them. */
record Sources(Map<String, String> files) implements Serializable {
    static final Path FIXTURES = Path.of("src/test/resources");

    static Sources of(String path, String text) {
        return new Sources(Map.of(path, text));
    }

    /** Reads the Java files below a folder, in order of path. */
    static Sources in(Path root) {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path file :
                    paths.filter(path -> path.toString().endsWith(".java")).toList()) {
                files.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Sources(files);
    }

    /** Reads a folder of this module's test resources. */
    static Sources fixture(String folder) {
        return in(FIXTURES.resolve(folder));
    }

    Sources with(String path, String text) {
        return with(of(path, text));
    }

    Sources with(Sources more) {
        Map<String, String> all = new LinkedHashMap<>(files);
        all.putAll(more.files);
        return new Sources(all);
    }

    Sources only(Predicate<String> path) {
        Map<String, String> kept = new LinkedHashMap<>(files);
        kept.keySet().removeIf(path.negate());
        return new Sources(kept);
    }

    Sources reversed() {
        List<String> paths = new ArrayList<>(files.keySet());
        Collections.reverse(paths);
        Map<String, String> reversed = new LinkedHashMap<>();
        paths.forEach(path -> reversed.put(path, files.get(path)));
        return new Sources(reversed);
    }

    /** Returns the one file, with a piece of its text replaced. */
    Sources edit(String path, String from, String to) {
        String text = files.get(path);
        if (!text.contains(from)) {
            throw new IllegalArgumentException(path + " does not contain " + from);
        }
        return of(path, text.replace(from, to));
    }

    List<Path> writeTo(Path root) throws IOException {
        List<Path> written = new ArrayList<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = root.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            written.add(Files.writeString(path, file.getValue()));
        }
        return written;
    }
}
