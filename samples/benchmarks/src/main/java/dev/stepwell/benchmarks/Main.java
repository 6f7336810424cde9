package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Workload;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import joptsimple.OptionException;
import joptsimple.OptionParser;
import joptsimple.OptionSet;
import joptsimple.OptionSpec;

/** Checks and measures the chosen contenders on the chosen workloads. Tables go to stdout, and progress to stderr. */
public final class Main {
    private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    private record Choice(List<Workload> workloads, List<Contender> contenders, Meter meter) {}

    private record Entry(Workload workload, Contender contender) {}

    private Main() {}

    /** Takes the options that docs/performance.md lists. */
    public static void main(String[] args) throws Exception {
        try {
            run(parse(args));
        } catch (OptionException | IllegalArgumentException e) {
            System.err.println(e.getMessage() + "; see docs/performance.md");
            System.exit(2);
        }
    }

    private static Choice parse(String[] args) {
        OptionParser parser = new OptionParser();
        OptionSpec<String> only = parser.accepts("only").withRequiredArg().defaultsTo("all");
        OptionSpec<String> contenders =
                parser.accepts("contenders").withRequiredArg().defaultsTo("all");
        OptionSpec<Integer> forks =
                parser.accepts("forks").withRequiredArg().ofType(Integer.class).defaultsTo(1);
        OptionSpec<Void> quick = parser.accepts("quick");
        OptionSet options = parser.parse(args);
        if (!options.nonOptionArguments().isEmpty()) {
            throw new IllegalArgumentException("name workloads after --only, not as " + options.nonOptionArguments());
        }
        if (options.valueOf(forks) < 1) {
            throw new IllegalArgumentException("--forks must be at least 1");
        }
        return new Choice(
                Names.select(options.valueOf(only), Workload.values(), workload -> Names.of(workload.group)),
                Names.select(
                        options.valueOf(contenders),
                        Contender.values(),
                        each -> each.isStepwell() ? "stepwell" : each.isPeer() ? "peers" : Names.of(each)),
                new Meter(options.has(quick), options.valueOf(forks)));
    }

    private static void run(Choice choice) throws Exception {
        Map<Workload.Group, List<Entry>> tables = checkedEntries(choice);
        if (tables.isEmpty()) {
            throw new IllegalArgumentException("none of these contenders enters any of these workloads");
        }
        for (var table : tables.entrySet()) {
            long began = System.nanoTime();
            List<Figure> figures = new ArrayList<>();
            for (Entry entry : table.getValue()) {
                System.err.println(Names.of(entry.workload) + ": " + entry.contender.title);
                figures.addAll(choice.meter.measure(entry.workload, entry.contender));
            }
            OUT.printf(
                    Locale.ROOT,
                    "%n#### JDK %d: %s%n%n%s%n%s %s, %d cores, %s; measured in %d s%s.%n",
                    Runtime.version().feature(),
                    Names.of(table.getKey()),
                    Table.of(figures),
                    System.getProperty("java.vendor"),
                    Runtime.version(),
                    Runtime.getRuntime().availableProcessors(),
                    System.getProperty("os.arch"),
                    Duration.ofNanos(System.nanoTime() - began).toSeconds(),
                    choice.meter.quick() ? ", with --quick" : "");
        }
    }

    private static Map<Workload.Group, List<Entry>> checkedEntries(Choice choice) throws Exception {
        Timed.silenceWarnings();
        Map<Workload.Group, List<Entry>> tables = new TreeMap<>();
        for (Workload workload : choice.workloads) {
            for (Contender contender : choice.contenders) {
                if (contender.enters(workload)) {
                    SameWork.check(workload, contender);
                    tables.computeIfAbsent(workload.group, group -> new ArrayList<>())
                            .add(new Entry(workload, contender));
                }
            }
        }
        return tables;
    }
}
