package dev.stepwell.processor.toolchain;

import dev.stepwell.dsl.Step;
import dev.stepwell.processor.StepwellProcessor;
import dev.stepwell.runtime.RunOptions;
import java.io.File;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One compilation: its sources, the libraries that they see, and the processors in the order in which they run. */
record Job(Sources sources, List<String> libraries, List<String> processors) implements Serializable {
    static final String STEPWELL = StepwellProcessor.class.getName();

    /** Returns the job of a user who depends on the runtime and JSpecify, and has no other processor. */
    static Job of(Sources sources) {
        return new Job(
                sources,
                Stream.of(RunOptions.class, Step.class, Nullable.class)
                        .map(type -> locationOf(type).toString())
                        .toList(),
                List.of(STEPWELL));
    }

    /** Returns the jar or folder that holds a class. */
    static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    Job withLibrary(Path library) {
        return new Job(
                sources,
                Stream.concat(libraries.stream(), Stream.of(library.toString())).toList(),
                processors);
    }

    Job withProcessors(List<String> names) {
        return new Job(sources, libraries, names);
    }

    String libraryPath() {
        return String.join(File.pathSeparator, libraries);
    }

    List<String> options(Path generated, Path classes) {
        List<String> options = new ArrayList<>(List.of("-source", "17", "-target", "17", "-encoding", "UTF-8"));
        options.addAll(List.of("-s", generated.toString(), "-d", classes.toString()));
        options.addAll(
                sources.files().containsKey("module-info.java")
                        ? List.of("--module-path", libraryPath())
                        : List.of("-classpath", libraryPath()));
        options.addAll(
                processors.isEmpty()
                        ? List.of("-proc:none")
                        : List.of("-processorpath", Jvm.CLASS_PATH, "-processor", String.join(",", processors)));
        return options;
    }
}
