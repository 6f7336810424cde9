package dev.stepwell.jdbc;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;

/** Stands between a journal and its database, counts the statements, and can be cut at any write. */
final class Wire {
    private final DataSource target;
    final List<String> statements = new CopyOnWriteArrayList<>();
    private final AtomicInteger writesLeft = new AtomicInteger(Integer.MAX_VALUE);
    private volatile boolean lands;
    private volatile boolean cut;

    /** Whether a new connection works again after the cut. */
    volatile boolean heals;

    Wire(DataSource target) {
        this.target = target;
    }

    /** Lets so many writes pass. The next one fails, after reaching the database if it {@code lands}, as does all else. */
    void cutAfter(int writes, boolean lands) {
        writesLeft.set(writes);
        this.lands = lands;
        this.cut = false;
    }

    long count(String prefix) {
        return statements.stream().filter(sql -> sql.startsWith(prefix)).count();
    }

    DataSource source() {
        return wrap(DataSource.class, target, "");
    }

    private <T> T wrap(Class<T> type, Object real, String sql) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    String name = method.getName();
                    if (heals && name.equals("getConnection")) {
                        cut = false;
                    }
                    if (cut && !name.equals("close")) {
                        throw new SQLException("the wire is cut");
                    }
                    if (name.equals("executeQuery") || name.equals("executeUpdate")) {
                        statements.add(sql);
                        if (!sql.startsWith("SELECT") && writesLeft.getAndDecrement() == 0) {
                            sever((PreparedStatement) real);
                        }
                    }
                    try {
                        Object result = method.invoke(real, arguments);
                        return switch (name) {
                            case "getConnection" -> wrap(Connection.class, result, "");
                            case "prepareStatement" -> wrap(PreparedStatement.class, result, (String) arguments[0]);
                            default -> result;
                        };
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }

    private void sever(PreparedStatement write) throws SQLException {
        if (lands) {
            if (write.execute()) {
                try (ResultSet rows = write.getResultSet()) {
                    while (rows.next()) {}
                }
            }
        }
        cut = true;
        throw new SQLException("the wire is cut");
    }
}
