package dev.stepwell.samples.readme;

import java.io.IOException;
import java.util.List;

/** Runs {@link Triage} against an API that fails once, and whose job needs a second poll. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Triage.Api api = new FlakyApi();

        var flow = new TriageFlow(new Triage(api)); // Reusable and thread-safe.
        Triage.Job job = flow.run(new Triage.Ticket("T-1", List.of("It crashes", "Fixed, thanks")));
        long worstCase = flow.plan().maxCalls(); // 500 * 4 + 1 + 30

        System.out.println(job.summary() + ", in at most " + worstCase + " calls");
    }

    static final class FlakyApi implements Triage.Api {
        private int scored;
        private int polled;

        @Override
        public int score(String comment) throws IOException {
            if (++scored == 1) {
                throw new IOException("connection reset");
            }
            return comment.contains("thanks") ? 1 : -1;
        }

        @Override
        public String summarize(String id, List<Integer> scores) {
            return id + " scored " + scores;
        }

        @Override
        public Triage.Job job(String jobId) {
            return new Triage.Job(++polled > 1, jobId);
        }
    }
}
