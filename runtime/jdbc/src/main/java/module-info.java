/** Durable runs on SQLite and PostgreSQL. */
module dev.stepwell.jdbc {
    requires static org.jspecify;
    requires transitive dev.stepwell.json;
    requires transitive java.sql;
    requires static org.xerial.sqlitejdbc;

    exports dev.stepwell.jdbc;

    opens dev.stepwell.jdbc to
            com.fasterxml.jackson.databind;
}
