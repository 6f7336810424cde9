package dev.stepwell.processor.toolchain;

import dev.stepwell.processor.StepwellProcessor;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Prints the processor's time beside javac's for the same sources with their generated files and no processor. Every
 * build has a new JVM, as it has under Maven, and times are the compiling thread's CPU time. {@code docs/performance.md} gives the command.
 */
public final class ProcessingTime {
    private ProcessingTime() {}

    /** Takes the numbers of workflows to measure. */
    public static void main(String[] sizes) throws Exception {
        System.out.println("Module           Workflows  Processor ms  javac ms  Ratio  Whole build ms");
        for (LargeModules module : LargeModules.values()) {
            for (String size : sizes) {
                measure(module, Integer.parseInt(size));
            }
        }
    }

    private static void measure(LargeModules module, int workflows) throws Exception {
        Path scratch = Files.createTempDirectory(Path.of("target"), "processing-time");
        Sources sources = module.of(workflows);
        Path generated = scratch.resolve("generated");
        long[] with = time(Job.of(sources).withProcessors(List.of(Timed.class.getName())), generated, scratch);
        Job alone = Job.of(sources.with(Sources.in(generated))).withProcessors(List.of());
        long javac = time(alone, scratch.resolve("nothing"), scratch)[0];
        System.out.printf(
                Locale.ROOT,
                "%-16s %9d %13d %9d %6.2f %15d%n",
                module,
                workflows,
                with[1],
                javac,
                (double) with[1] / javac,
                with[0]);
    }

    /** Returns the milliseconds of a whole build, and those of them that the processor took. */
    private static long[] time(Job job, Path generated, Path scratch) throws Exception {
        Path folder = Files.createTempDirectory(scratch, "build");
        List<String> arguments = job.options(Files.createDirectory(generated), folder.resolve("classes"));
        job.sources().writeTo(folder).forEach(file -> arguments.add(file.toString()));
        Path file = Files.write(folder.resolve("arguments"), arguments);
        List<String> lines = Jvm.likeThis()
                .run(scratch, Timed.class, file.toString())
                .lines()
                .toList();
        return lines.subList(lines.size() - 2, lines.size()).stream()
                .mapToLong(Long::parseLong)
                .toArray();
    }

    /** Stepwell's processor with a stopwatch around its rounds, and a javac that prints the readings. */
    public static final class Timed extends AbstractProcessor {
        private static final ThreadMXBean THREAD = ManagementFactory.getThreadMXBean();
        private static final AtomicLong NANOS = new AtomicLong();

        private final Processor stepwell = new StepwellProcessor();

        public static void main(String[] file) throws IOException {
            String[] arguments = Files.readAllLines(Path.of(file[0])).toArray(String[]::new);
            long start = THREAD.getCurrentThreadCpuTime();
            int status = javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments);
            System.out.println(TimeUnit.NANOSECONDS.toMillis(THREAD.getCurrentThreadCpuTime() - start));
            System.out.println(TimeUnit.NANOSECONDS.toMillis(NANOS.get()));
            System.exit(status);
        }

        @Override
        public synchronized void init(ProcessingEnvironment environment) {
            stepwell.init(environment);
        }

        @Override
        public Set<String> getSupportedAnnotationTypes() {
            return stepwell.getSupportedAnnotationTypes();
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return stepwell.getSupportedSourceVersion();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            long start = THREAD.getCurrentThreadCpuTime();
            stepwell.process(annotations, round);
            NANOS.addAndGet(THREAD.getCurrentThreadCpuTime() - start);
            return false;
        }
    }
}
