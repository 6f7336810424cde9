package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RunOptions;
import dev.stepwell.runtime.Status;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.engine.AbstractFlow;
import dev.stepwell.runtime.engine.FlowResult;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pair of features on one step is either refused, or compiles to a flow in which each does its job. */
class PairTest extends LocalCases {
    private static final Pair.Input INPUT = new Pair.Input(true, List.of("a", "b"), "start");

    @TempDir
    static Path folder;

    private static URLClassLoader loader;

    @BeforeAll
    static void compileThePairsThatWork() throws IOException {
        assertThat(compile(Pair.all().stream().filter(Pair::works).toList())).isEmpty();
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, PairTest.class.getClassLoader());
    }

    @AfterAll
    static void closeLoader() throws IOException {
        loader.close();
    }

    @Test
    void eachPairWithoutASoundMeaningGetsOneError() throws IOException {
        List<Pair> refused = Pair.all().stream().filter(pair -> !pair.works()).toList();

        assertThat(compile(refused).stream()
                        .map(error -> Path.of(error.getSource().toUri())))
                .containsExactlyElementsIn(refused.stream().map(PairTest::file).toList());
    }

    static Stream<Arguments> featuresInPairs() {
        return Pair.all().stream()
                .filter(Pair::works)
                .flatMap(pair -> Stream.of(Arguments.of(pair.first(), pair), Arguments.of(pair.second(), pair)));
    }

    @ParameterizedTest
    @MethodSource("featuresInPairs")
    void aFeatureDoesItsJobBesideAnother(Feature feature, Pair pair) throws Exception {
        Flow<Pair.Input, FlowResult> flow = flow(built -> build(pair, built));
        switch (feature) {
            case LOOP, WHILE, UNTIL, SUBFLOW, ASYNC -> {
                StepResult work = work(flow.run(INPUT));
                assertThat(work.succeeded()).isTrue();
                assertThat(work.attempts()).isEqualTo(pair.calls());
                assertThat(service.count("work")).isEqualTo(pair.calls());
            }
            case CONCURRENT_LOOP, PARALLEL -> {
                service.take("beside", Duration.ofSeconds(1));
                service.take("work", Duration.ofSeconds(1));
                // Longer than the rate limit's interval, so that its calls overlap too.
                if (pair.has(Feature.RATE_LIMIT)) {
                    service.take("work", Duration.ofHours(2));
                }
                assertThat(flow.run(INPUT).succeeded()).isTrue();
                assertThat(service.peak())
                        .isEqualTo(pair.has(Feature.CONCURRENT_LOOP) && pair.has(Feature.PARALLEL) ? 3 : 2);
            }
            case RETRY -> {
                service.failFirst(1, "work");
                assertThat(work(flow.run(INPUT)).attempts()).isEqualTo(pair.calls() + 1);
            }
            case TIMEOUT -> {
                service.hangFirst(1, "work");
                assertThat(flow.run(INPUT).succeeded())
                        .isEqualTo(Stream.of(Feature.RETRY, Feature.FALLBACK, Feature.OPTIONAL)
                                .anyMatch(pair::has));
                assertThat(service.interrupted()).containsExactly("work");
            }
            case FALLBACK -> {
                service.fail("work");
                assertEnded(work(flow.run(INPUT)), Status.SUCCEEDED, Reason.FALLBACK);
            }
            case UNDO -> {
                service.fail("after");
                flow.run(INPUT);
                assertThat(service.count("undo")).isEqualTo(pair.calls());
            }
            case RATE_LIMIT -> {
                flow.run(INPUT);
                flow.run(INPUT);
                assertThat(clock.elapsed()).isEqualTo(Duration.ofHours(2L * pair.calls() - 1));
            }
            case BREAKER -> {
                service.fail("work");
                IntStream.range(0, 3).forEach(run -> flow.run(INPUT));
                assertThat(service.count("work")).isEqualTo(2);
            }
            case WHEN -> {
                assertEnded(work(flow.run(new Pair.Input(false, INPUT.items(), ""))), Status.SKIPPED, Reason.SKIPPED);
                assertThat(service.count("work")).isEqualTo(0);
            }
            case OPTIONAL -> {
                service.fail("work");
                assertThat(flow.run(INPUT).succeeded()).isTrue();
                assertThat(service.count("after")).isEqualTo(1);
            }
            case ALWAYS -> {
                service.fail("before");
                FlowResult result = flow.run(INPUT);
                assertThat(failure(result).step()).isEqualTo("before");
                assertThat(work(result).succeeded()).isTrue();
            }
        }
    }

    @SuppressWarnings("unchecked")
    private AbstractFlow<Pair.Input, ?, FlowResult> build(Pair pair, RunOptions built) {
        Pair.World world = service::call;
        try {
            Class<?> type = loader.loadClass(pair.className());
            Class<?> flow = loader.loadClass(pair.className() + "Flow");
            Object steps = type.getConstructor(Pair.World.class).newInstance(world);
            return (AbstractFlow<Pair.Input, ?, FlowResult>)
                    (pair.has(Feature.SUBFLOW)
                            ? flow.getConstructor(type, Pair_ChildFlow.class, RunOptions.class)
                                    .newInstance(steps, new Pair_ChildFlow(new Pair.Child(world)), built)
                            : flow.getConstructor(type, RunOptions.class).newInstance(steps, built));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(pair.className(), e);
        }
    }

    private static StepResult work(FlowResult result) throws ReflectiveOperationException {
        return (StepResult) result.getClass().getMethod("work").invoke(result);
    }

    private static Path file(Pair pair) {
        return folder.resolve(pair.className() + ".java");
    }

    /** Returns the compiler's errors and warnings. */
    private static List<Diagnostic<? extends JavaFileObject>> compile(List<Pair> pairs) throws IOException {
        for (Pair pair : pairs) {
            Files.writeString(file(pair), pair.source());
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(found, null, null)) {
            List<String> flags =
                    List.of("-proc:full", "-Xlint:all,-processing,-classfile,-path", "-d", folder.toString());
            var sources = files.getJavaFileObjectsFromPaths(
                    pairs.stream().map(PairTest::file).toList());
            javac.getTask(null, files, found, flags, null, sources).call();
        }
        return found.getDiagnostics();
    }
}
