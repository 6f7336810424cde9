package dev.stepwell.processor.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that run inside this JVM, on real files. */
enum JavaCompilers {
    JAVAC,
    ECJ;

    List<Build> compile(List<Job> jobs, Path scratch) throws IOException {
        List<Build> builds = new ArrayList<>();
        for (Job job : jobs) {
            builds.add(compile(job, scratch));
        }
        return builds;
    }

    /** Compiles in a new folder inside {@code scratch}. */
    Build compile(Job job, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "build");
        Path generated = Files.createDirectory(folder.resolve("generated"));
        Path classes = Files.createDirectory(folder.resolve("classes"));
        List<Path> sources = job.sources().writeTo(folder.resolve("src"));
        List<String> options = job.options(generated, classes);
        options.addAll(this == JAVAC ? List.of("-Xmaxerrs", "1000") : List.of("-maxProblems", "1000"));
        JavaCompiler compiler = this == JAVAC ? ToolProvider.getSystemJavaCompiler() : new EclipseCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
            boolean succeeded = compiler.getTask(
                            new StringWriter(),
                            files,
                            diagnostics,
                            options,
                            null,
                            files.getJavaFileObjectsFromFiles(
                                    sources.stream().map(Path::toFile).toList()))
                    .call();
            List<Build.Message> messages = diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
                    .map(JavaCompilers::message)
                    .toList();
            return new Build(succeeded, messages, Sources.in(generated), classes.toString());
        }
    }

    private static Build.Message message(Diagnostic<? extends JavaFileObject> diagnostic) {
        JavaFileObject source = diagnostic.getSource();
        return new Build.Message(
                diagnostic.getKind() == Diagnostic.Kind.ERROR,
                source == null ? "" : Path.of(source.getName()).getFileName().toString(),
                diagnostic.getLineNumber(),
                diagnostic.getMessage(Locale.ROOT));
    }
}
