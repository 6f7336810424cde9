package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static dev.stepwell.jdbc.JournalException.Kind.CODE_DIFFERS;
import static dev.stepwell.jdbc.JournalException.Kind.INPUT_DIFFERS;
import static dev.stepwell.jdbc.Remote.CRASH;
import static dev.stepwell.jdbc.Remote.FAIL;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A run that meets another input, or another version of its workflow. */
@SuppressWarnings("DoNotCallSuggester") // Steps that must never be called throw.
class ChangeTest extends OnBothDatabases {
    record Order(Set<String> tags, Map<String, Long> prices, List<String> lines) {}

    record Receipt(String text) {}

    interface Original {
        @Workflow(input = Order.class)
        record Job(Remote remote) {
            @Step
            @Retry(max = 2, backoff = @Backoff(initial = "1s"))
            Receipt first() throws Exception {
                return new Receipt(remote.call("first"));
            }

            @Step
            String second() throws Exception {
                return remote.call("second");
            }
        }
    }

    interface Inserted {
        @Workflow(input = Order.class)
        record Job() {
            @Step
            Receipt check() {
                throw new AssertionError();
            }

            @Step
            Receipt first() {
                throw new AssertionError();
            }

            @Step
            String second() {
                throw new AssertionError();
            }
        }
    }

    interface Retyped {
        @Workflow(input = Order.class)
        record Job() {
            @Step
            String first() {
                throw new AssertionError();
            }

            @Step
            String second() {
                throw new AssertionError();
            }
        }
    }

    interface Shortened {
        @Workflow(input = Order.class)
        record Job() {
            @Step
            Receipt first() {
                throw new AssertionError();
            }
        }
    }

    interface Extended {
        @Workflow(input = Order.class)
        record Job(Remote remote) {
            @Step
            @Retry(max = 5, backoff = @Backoff(initial = "20s"))
            Receipt first() {
                throw new AssertionError();
            }

            @Step
            String second() throws Exception {
                return remote.call("second");
            }

            @Step
            String third(Receipt first) throws Exception {
                return remote.call("third") + first.text();
            }
        }
    }

    private static final Order ORDER = order(List.of("x", "y"), List.of("1", "2"));

    private static Order order(List<String> tags, List<String> lines) {
        Map<String, Long> prices = new LinkedHashMap<>();
        tags.forEach(tag -> prices.put(tag, 1L));
        return new Order(new LinkedHashSet<>(tags), prices, lines);
    }

    private ChangeTest_Original_JobFlow original(String... overrides) {
        return new ChangeTest_Original_JobFlow(new Original.Job(remote), options(overrides));
    }

    private ChangeTest_Extended_JobFlow extended() {
        return new ChangeTest_Extended_JobFlow(new Extended.Job(remote), options());
    }

    private void crashInTheSecondStep() {
        remote.on("first", FAIL).on("second", CRASH);
        crashes(() -> original().run("r", ORDER));
        remote.takeCalls();
    }

    @Test
    void anotherInputIsRefusedButNotAnotherOrderOfASetOrMap() {
        crashInTheSecondStep();
        assertThat(refusal(INPUT_DIFFERS, () -> original().run("r", order(List.of("x", "y"), List.of("2", "1")))))
                .startsWith("run \"r\" of Job: the input differs");
        assertThat(remote.takeCalls()).isEmpty();

        assertThat(original().run("r", order(List.of("y", "x"), List.of("1", "2"))))
                .isEqualTo("SECOND");
        refusal(INPUT_DIFFERS, () -> original().run("r", order(List.of("x"), List.of("1", "2"))));
    }

    @Test
    void changedStepsAreRefusedByNameAndTheOldCodeStillResumes() {
        crashInTheSecondStep();
        assertThat(refusal(
                        CODE_DIFFERS,
                        () -> new ChangeTest_Inserted_JobFlow(new Inserted.Job(), options()).run("r", ORDER)))
                .contains("step 'check' of Job was inserted above 'first'");
        assertThat(refusal(
                        CODE_DIFFERS,
                        () -> new ChangeTest_Retyped_JobFlow(new Retyped.Job(), options()).run("r", ORDER)))
                .contains("key 'first' of Job was dev.stepwell.jdbc.ChangeTest$Receipt and is now java.lang.String");
        assertThat(refusal(
                        CODE_DIFFERS,
                        () -> new ChangeTest_Shortened_JobFlow(new Shortened.Job(), options()).run("r", ORDER)))
                .contains("step 'second' of Job was removed");

        assertThat(original().run("r", ORDER)).isEqualTo("SECOND");
    }

    @Test
    void aRecordWhoseComponentsChangedIsRefused() {
        crashInTheSecondStep();
        database.execute(
                "UPDATE stepwell_runs SET signature = replace(signature, 'text: java.lang.String', 'text: int')");

        assertThat(refusal(CODE_DIFFERS, () -> original().run("r", ORDER)))
                .contains("ChangeTest$Receipt was {text: int} and is now {text: java.lang.String}");
    }

    @Test
    void changedTimingAndAStepAtTheEndResume() {
        crashInTheSecondStep();
        assertThat(extended().run("r", ORDER)).isEqualTo("THIRDFIRST");
        assertThat(remote.takeCalls()).containsExactly("second", "third").inOrder();
        assertThat(clock.waits()).hasSize(1);
    }

    @Test
    void aFinishedRunMakesNoCallForAStepAddedLater() {
        original().run("r", ORDER);
        remote.takeCalls();
        assertThat(refusal(CODE_DIFFERS, () -> extended().run("r", ORDER))).contains("finished without third");
        assertThat(remote.takeCalls()).isEmpty();
    }

    @Test
    void aFailedRunStaysFailedWhenMoreRetriesAreAllowed() {
        remote.on("first", FAIL, FAIL, FAIL);
        original().tryRun("r", ORDER);
        assertThat(extended().tryRun("r", ORDER).failure().orElseThrow().attempts())
                .isEqualTo(3);
    }

    @Test
    void aCountLoweredBelowWhatWasRecordedIsRefusedAndLosesNothing() {
        crashInTheSecondStep();
        assertThat(refusal(CODE_DIFFERS, () -> original("Job.first.retry.max=0").run("r", ORDER)))
                .contains("first#2");

        assertThat(original().run("r", ORDER)).isEqualTo("SECOND");
        assertThat(remote.takeCalls()).containsExactly("second");
    }
}
