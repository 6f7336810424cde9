package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class DatabaseTest extends OnBothDatabases {
    @Test
    void theConnectionIsGivenBackOnlyAfterAWholeBeatWithoutWork() {
        Database borrower = new Database(database.source(), Duration.ofMinutes(1));
        Session.Work<Boolean> work = session -> session.any("SELECT 1");

        assertThat(borrower.run(work)).isTrue();
        borrower.restIfIdle();
        assertThat(borrower.attempt(work)).hasValue(true);
        borrower.restIfIdle();
        borrower.restIfIdle();

        assertThat(borrower.attempt(work)).isEmpty();
    }

    @Test
    void aCallersThreadMakesNoStatement() {
        Database borrower = new Database(database.source(), Duration.ofMinutes(1));
        Session.Work<Boolean> prepared = session -> session.any("SELECT 1");
        assertThat(borrower.run(prepared)).isTrue();

        assertThat(borrower.attempt(session -> session.any("SELECT 2"))).isEmpty();
        assertThat(borrower.attempt(session -> session.together(prepared))).isEmpty();
        borrower.rest();
    }
}
