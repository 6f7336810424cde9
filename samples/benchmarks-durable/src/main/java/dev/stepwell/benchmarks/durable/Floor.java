package dev.stepwell.benchmarks.durable;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;

/** One committed INSERT for each call, with a connection for each run that is open beforehand. */
final class Floor implements Contender, AutoCloseable {
    private final BlockingQueue<Connection> idle = new LinkedBlockingQueue<>();
    private final AtomicLong runs = new AtomicLong();

    Floor(DataSource source, int connections) throws SQLException {
        for (int i = 0; i < connections; i++) {
            idle.add(source.getConnection());
        }
        try (Statement statement = idle.element().createStatement()) {
            statement.execute("CREATE TABLE floor (run BIGINT, call INTEGER, result TEXT, PRIMARY KEY (run, call))");
        }
    }

    @Override
    public long run(int calls) throws SQLException, InterruptedException {
        long run = runs.incrementAndGet();
        long sum = 0;
        Connection connection = idle.take();
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO floor VALUES (?, ?, ?)")) {
            for (int call = 0; call < calls; call++) {
                insert.setLong(1, run);
                insert.setInt(2, call);
                insert.setString(3, Integer.toString(call));
                insert.executeUpdate();
                sum += call;
            }
        } finally {
            idle.add(connection);
        }
        return sum;
    }

    @Override
    public void close() throws SQLException {
        for (Connection connection : idle) {
            connection.close();
        }
    }
}
