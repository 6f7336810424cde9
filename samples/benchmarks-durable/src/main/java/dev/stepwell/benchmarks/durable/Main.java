package dev.stepwell.benchmarks.durable;

import dev.stepwell.jdbc.JdbcJournal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteDataSource;

/** Takes the URL of an empty PostgreSQL database, a folder for SQLite files, and optionally "quick" or "scale". */
public final class Main {
    private static final int AT_ONCE = 16;

    private Main() {}

    /** Prints a Markdown table. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[1]);
        String mode = arguments.length > 2 ? arguments[2] : "";
        if (mode.equals("scale")) {
            Scale.print(folder);
            return;
        }
        boolean quick = mode.equals("quick");
        Comparison comparison = quick ? new Comparison(0, 1) : new Comparison(5, 15);
        System.out.println(
                "| Workload, microseconds per call | Floor | Stepwell | DBOS | Against the floor | Against DBOS |");
        System.out.println("| --- | --: | --: | --: | --: | --: |");
        onPostgres(arguments[0], comparison, quick ? 10 : 500);
        onSqlite(folder, comparison, quick ? 10 : 500);
    }

    private static void onPostgres(String url, Comparison comparison, int calls) throws Exception {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url);
        try (Floor floor = new Floor(source, AT_ONCE);
                JdbcJournal journal = JdbcJournal.of(source);
                Dbos dbos = new Dbos(url, Objects.requireNonNull(source.getUser()))) {
            Contender[] all = {floor, Echo.on(journal), dbos};
            // The runs at once go first, as their many calls warm every contender up.
            var atOnce = comparison.shorter().time(AT_ONCE, 1, calls, all);
            print(calls + " calls in sequence, PostgreSQL", comparison.time(1, 1, calls, all));
            print(AT_ONCE + " such runs at once, PostgreSQL", atOnce);
            var shortAtOnce = comparison.time(AT_ONCE, calls / 10, 1, all);
            print("Runs of one call, PostgreSQL", comparison.time(1, calls / 5, 1, all));
            print(AT_ONCE + " of those at once, PostgreSQL", shortAtOnce);
        }
    }

    private static void onSqlite(Path folder, Comparison comparison, int calls) throws Exception {
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + folder.resolve("floor.db"));
        source.setJournalMode("WAL");
        source.setSynchronous("FULL");
        source.setFullSync(true);
        source.getConfig().setGetGeneratedKeys(false);
        try (Floor floor = new Floor(source, 1);
                JdbcJournal journal = JdbcJournal.sqlite(folder.resolve("journal.db"))) {
            print(calls + " calls in sequence, SQLite", comparison.time(1, 1, calls, floor, Echo.on(journal)));
        }
    }

    private static void print(String workload, List<Comparison.Timing> timings) {
        double ours = timings.get(1).median();
        boolean peer = timings.size() > 2;
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %s | %.2fx its time | %s |%n",
                workload,
                timings.get(0),
                timings.get(1),
                peer ? timings.get(2) : "",
                ours / timings.get(0).median(),
                peer
                        ? String.format(
                                Locale.ROOT, "%.1fx as fast", timings.get(2).median() / ours)
                        : "");
    }
}
