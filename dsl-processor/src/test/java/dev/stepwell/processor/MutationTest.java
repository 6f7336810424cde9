package dev.stepwell.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No slip makes the processor throw, or write code that does not compile. {@code -Dmutants=1000} tries more. */
class MutationTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 100);
    private static final List<List<String>> PROJECTS = List.of(
            List.of("golden/TicketTriage.java"),
            List.of("golden/Checkout.java"),
            List.of("awkward/types/Shapes.java"),
            List.of("golden/Weather.java"),
            List.of("golden/Backlog.java", "golden/TicketTriage.java"));

    /** A mutant that the compiler let the processor see, with the processor's problems and files. */
    private record Mutant(
            List<JavaFileObject> sources,
            String shown,
            List<Diagnostic<? extends JavaFileObject>> problems,
            List<JavaFileObject> generated) {}

    @TempDir
    Path folder;

    @Test
    void everyMutantGivesTaggedErrorsOrCodeThatCompiles() throws IOException {
        try (Build build = new Build(folder)) {
            List<Mutant> mutants = IntStream.range(0, MUTANTS)
                    .mapToObj(seed -> process(build, seed))
                    .flatMap(Optional::stream)
                    .toList();
            List<JavaFileObject> all = mutants.stream()
                    .flatMap(mutant -> Stream.concat(mutant.sources().stream(), mutant.generated().stream()))
                    .toList();
            Map<JavaFileObject, List<Diagnostic<? extends JavaFileObject>>> complaints =
                    build.run(all, "-proc:none", "--should-stop=ifError=FLOW").stream()
                            .collect(Collectors.groupingBy(Diagnostic::getSource));
            List<Mutant> legal = mutants.stream()
                    .filter(mutant -> mutant.sources().stream()
                            .flatMap(source -> complaints.getOrDefault(source, List.of()).stream())
                            .noneMatch(complaint -> complaint.getKind() == Diagnostic.Kind.ERROR))
                    .toList();

            for (Mutant mutant : legal) {
                assertWithMessage(mutant.shown())
                        .that(mutant.problems().size() + mutant.generated().size())
                        .isGreaterThan(0);
                for (JavaFileObject file :
                        mutant.problems().isEmpty() ? mutant.generated() : List.<JavaFileObject>of()) {
                    assertWithMessage(mutant.shown())
                            .that(file.getCharContent(false).toString())
                            .doesNotContain("has compile errors");
                }
                mutant.generated()
                        .forEach(file -> assertWithMessage(mutant.shown())
                                .that(complaints.get(file))
                                .isNull());
            }
            // Mutants that were nearly all of one kind would show little.
            assertThat(legal.stream()
                            .filter(mutant -> mutant.problems().isEmpty())
                            .count())
                    .isAtLeast(MUTANTS / 10);
            assertThat(legal.stream()
                            .filter(mutant -> !mutant.problems().isEmpty())
                            .count())
                    .isAtLeast(MUTANTS / 3);
        }
    }

    /** Processes one mutant, and returns it unless the compiler has refused it already. */
    private static Optional<Mutant> process(Build build, int seed) {
        String home = "mutant" + seed;
        Mutator mutator = new Mutator(new SplittableRandom(seed));
        List<JavaFileObject> sources = new ArrayList<>();
        StringBuilder texts = new StringBuilder();
        for (String name : PROJECTS.get(seed % PROJECTS.size())) {
            String text = Fixtures.read(Fixtures.ROOT.resolve(name)).replaceFirst("package \\w+", "package " + home);
            for (int slips = sources.isEmpty() ? 1 + seed % 3 / 2 : seed % 2; slips > 0; slips--) {
                text = mutator.mutate(text);
            }
            sources.add(JavaFileObjects.forSourceString(home + "." + name.replaceAll(".*/|\\.java", ""), text));
            texts.append(text);
        }
        String shown = texts.toString();
        List<Diagnostic<? extends JavaFileObject>> found =
                assertDoesNotThrow(() -> build.run(sources, "-proc:only"), shown);
        List<Diagnostic<? extends JavaFileObject>> ours = found.stream()
                .filter(problem -> problem.getCode().endsWith("proc.messager"))
                .toList();
        for (Diagnostic<? extends JavaFileObject> problem : ours) {
            assertWithMessage(shown).that(Javac.message(problem)).matches("(?s)\\[[a-z-]+] .+\n.+");
            assertWithMessage(shown).that(problem.getLineNumber()).isGreaterThan(0);
        }
        if (ours.size() < found.size()) {
            assertWithMessage(shown)
                    .that(found.stream()
                            .anyMatch(problem -> !ours.contains(problem) && sources.contains(problem.getSource())))
                    .isTrue();
            return Optional.empty();
        }
        return Optional.of(new Mutant(sources, shown, ours, build.generated(home)));
    }
}
