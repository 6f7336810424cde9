package dev.stepwell.jdbc;

class PostgresConformanceTest extends JournalConformance {
    PostgresConformanceTest() {
        super(Dialect.POSTGRESQL);
    }
}
