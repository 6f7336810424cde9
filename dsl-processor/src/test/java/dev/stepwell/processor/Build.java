package dev.stepwell.processor;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac into a folder, for tests that need what a failed build leaves behind or load what it compiled. */
final class Build implements AutoCloseable {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    private final Path folder;
    private final URLClassLoader loader;

    Build(Path folder, File... libraries) throws IOException {
        this.folder = folder;
        this.loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
        files.setLocation(
                StandardLocation.CLASS_PATH,
                Stream.concat(Javac.CLASS_PATH.stream(), Stream.of(libraries)).toList());
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
        files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(folder));
    }

    List<Diagnostic<? extends JavaFileObject>> run(List<JavaFileObject> sources, String... options) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> all =
                Stream.concat(Javac.STRICT.stream(), Stream.of(options)).toList();
        JavaCompiler.CompilationTask task = javac.getTask(null, files, diagnostics, all, null, sources);
        task.setProcessors(List.of(new StepwellProcessor()));
        task.call();
        return diagnostics.getDiagnostics();
    }

    /** Returns the sources generated into one package. */
    List<JavaFileObject> generated(String packageName) {
        Path home = folder.resolve(packageName);
        List<JavaFileObject> sources = new ArrayList<>();
        files.getJavaFileObjectsFromPaths(Files.isDirectory(home) ? Fixtures.sourcesIn(home) : List.of())
                .forEach(sources::add);
        return sources;
    }

    /** Returns what the static method {@code run} of a compiled class returns. */
    Object call(String className) throws ReflectiveOperationException {
        return loader.loadClass(className).getMethod("run").invoke(null);
    }

    @Override
    public void close() throws IOException {
        loader.close();
        files.close();
    }
}
