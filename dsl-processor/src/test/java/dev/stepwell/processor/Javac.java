package dev.stepwell.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.stepwell.dsl.Step;
import dev.stepwell.runtime.Outcome;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Compiles sources with the processor, as strictly as a user can. */
final class Javac {
    static final List<File> CLASS_PATH = List.of(home(Step.class), home(Outcome.class), home(Nullable.class));
    static final List<String> STRICT =
            List.of("-Xlint:all,-processing", "-Xdoclint:all,-missing", "-Xmaxerrs", "100000", "-Xmaxwarns", "100000");

    /** The imports that sources inside tests go without, on one line so that line numbers hold. */
    static final String IMPORTS = "import dev.stepwell.dsl.*; import dev.stepwell.runtime.*; import java.io.*;"
            + " import java.time.*; import java.util.*; import java.util.concurrent.*; import java.util.stream.*; ";

    private Javac() {}

    static Compiler compiler() {
        return Compiler.javac()
                .withProcessors(new StepwellProcessor())
                .withClasspath(CLASS_PATH)
                .withOptions(STRICT);
    }

    static Compilation compile(JavaFileObject... sources) {
        return compiler().compile(sources);
    }

    /** Returns a source file, with the usual imports. */
    static JavaFileObject source(String qualifiedName, String text) {
        int dot = qualifiedName.lastIndexOf('.');
        String header = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
        return JavaFileObjects.forSourceString(qualifiedName, header + IMPORTS + text);
    }

    static JavaFileObject source(Path file) {
        return JavaFileObjects.forSourceString(file.getFileName().toString().replace(".java", ""), Fixtures.read(file));
    }

    /** Returns the tag of one of our problems, or the whole message of any other diagnostic. */
    static String tag(Diagnostic<?> diagnostic) {
        return diagnostic.getMessage(Locale.ROOT).replaceFirst("(?s)^\\[([a-z-]+)] .*", "$1");
    }

    /** Returns a diagnostic's message without the indentation, which the compiler chooses. */
    static String message(Diagnostic<?> diagnostic) {
        return diagnostic.getMessage(Locale.ROOT).lines().map(String::strip).collect(Collectors.joining("\n    "));
    }

    static List<String> tags(Compilation compilation) {
        return compilation.diagnostics().stream().map(Javac::tag).toList();
    }

    static File home(Class<?> type) {
        try {
            return new File(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
