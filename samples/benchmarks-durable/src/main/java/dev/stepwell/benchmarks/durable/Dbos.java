package dev.stepwell.benchmarks.durable;

import dev.dbos.transact.DBOS;
import dev.dbos.transact.config.DBOSConfig;

/** A DBOS workflow with one step for each call, on DBOS's default settings. */
public final class Dbos implements Contender, AutoCloseable {
    /** What DBOS makes a proxy of. */
    public interface Sums {
        long sum(int calls);
    }

    /** The workflow. */
    public record Summing(DBOS dbos) implements Sums {
        @Override
        @dev.dbos.transact.workflow.Workflow
        public long sum(int calls) {
            long sum = 0;
            for (int call = 0; call < calls; call++) {
                int number = call;
                sum += dbos.runStep(() -> number, "echo");
            }
            return sum;
        }
    }

    private final DBOS dbos;
    private final Sums sums;

    Dbos(String url, String user) {
        dbos = new DBOS(DBOSConfig.defaults("benchmark")
                .withDatabaseUrl(url)
                .withDbUser(user)
                .withDbPassword("unused"));
        sums = dbos.registerProxy(Sums.class, new Summing(dbos));
        dbos.launch();
    }

    @Override
    public long run(int calls) {
        return sums.sum(calls);
    }

    @Override
    public void close() {
        dbos.close();
    }
}
