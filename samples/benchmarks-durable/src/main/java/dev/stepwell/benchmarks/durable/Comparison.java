package dev.stepwell.benchmarks.durable;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Times contenders in turn, round after round, so that a slow spell of the disk hits them all. */
record Comparison(int warmUps, int rounds) {
    /** A contender's microseconds per call. */
    record Timing(double median, double least, double most) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%,.0f (%,.0f-%,.0f)", median, least, most);
        }
    }

    /** Returns a comparison with a third of the rounds, for a workload whose rounds are long. */
    Comparison shorter() {
        return new Comparison((warmUps + 2) / 3, (rounds + 2) / 3);
    }

    /** Has each of so many threads make so many runs of so many calls. */
    List<Timing> time(int threads, int runs, int calls, Contender... contenders)
            throws InterruptedException, ExecutionException {
        double[][] micros = new double[contenders.length][rounds];
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (int round = -warmUps; round < rounds; round++) {
                for (int i = 0; i < contenders.length; i++) {
                    Contender contender = contenders[i];
                    Callable<Boolean> work = () -> repeat(contender, runs, calls);
                    long start = System.nanoTime();
                    for (Future<Boolean> right : pool.invokeAll(Collections.nCopies(threads, work))) {
                        if (!right.get()) {
                            throw new IllegalStateException(contender + " gave a wrong sum");
                        }
                    }
                    micros[i][Math.max(0, round)] = (System.nanoTime() - start) / 1e3 / threads / runs / calls;
                }
            }
        } finally {
            pool.shutdownNow();
        }
        return Arrays.stream(micros).map(Comparison::summarize).toList();
    }

    private static boolean repeat(Contender contender, int runs, int calls) throws Exception {
        boolean right = true;
        for (int run = 0; run < runs; run++) {
            right &= contender.run(calls) == (long) calls * (calls - 1) / 2;
        }
        return right;
    }

    private static Timing summarize(double[] rounds) {
        double[] sorted = Arrays.stream(rounds).sorted().toArray();
        return new Timing(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }
}
