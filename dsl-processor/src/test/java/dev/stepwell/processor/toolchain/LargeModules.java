package dev.stepwell.processor.toolchain;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sources of any size, for the checks of size and speed. */
enum LargeModules {
    /** Workflows that know nothing of one another. */
    SEPARATE,
    /** Ten layers, in which each workflow runs two of the layer below: a leaf is reached by up to 512 ways. */
    SHARED_CHILDREN;

    private static final int LAYERS = 10;
    private static final String HEADER = """
            package large;

            import dev.stepwell.dsl.*;
            import java.io.IOException;
            import java.util.List;

            """;
    private static final Sources INPUT = Sources.of("large/Ticket.java", """
            package large;

            public record Ticket(String id, java.util.List<String> comments) {}
            """);

    /** Returns one package of workflows. Each has a loop with retries, a plain step and a poll. */
    Sources of(int workflows) {
        int width = workflows / LAYERS;
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < workflows; i++) {
            String subflows = this == SEPARATE || i + width >= workflows
                    ? ""
                    : subflow("left", i + width) + subflow("right", (i / width + 1) * width + (i + 1) % width);
            files.put("large/Triage" + i + ".java", workflow("Triage" + i, subflows + steps("")));
        }
        return INPUT.with(new Sources(files));
    }

    /** Returns one workflow, {@code large.LongTriage}, with the same three steps over and over. */
    static Sources oneWorkflow(int leastSteps) {
        String steps = IntStream.range(0, (leastSteps + 2) / 3)
                .mapToObj(i -> steps("" + i))
                .collect(Collectors.joining());
        return INPUT.with("large/LongTriage.java", workflow("LongTriage", steps));
    }

    private static String workflow(String name, String steps) {
        return HEADER + "@Workflow(input = Ticket.class)\npublic class " + name + " {\n" + steps + "}\n";
    }

    private static String subflow(String name, int child) {
        return """
                    @Step
                    @Subflow(Triage%d.class)
                    Ticket %s(String id, List<String> comments) { return new Ticket(id, comments); }
                """.formatted(child, name);
    }

    private static String steps(String suffix) {
        return """
                    @Step("scores#")
                    @Loop(items = "comments", max = 500)
                    @Retry(max = 3, on = IOException.class, backoff = @Backoff(initial = "1s", max = "60s"))
                    int analyze#(String comment) throws IOException { return comment.length(); }

                    @Step
                    String jobId#(String id, List<Integer> scores#) { return id + scores#; }

                    @Step("job#")
                    @Until(value = "finished#", max = 30, every = "2s")
                    String poll#(String jobId#) { return jobId#; }

                    boolean finished#(String job) { return !job.isEmpty(); }
                """.replace("#", suffix);
    }
}
