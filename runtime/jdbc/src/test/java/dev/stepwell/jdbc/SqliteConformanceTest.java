package dev.stepwell.jdbc;

class SqliteConformanceTest extends JournalConformance {
    SqliteConformanceTest() {
        super(Dialect.SQLITE);
    }
}
