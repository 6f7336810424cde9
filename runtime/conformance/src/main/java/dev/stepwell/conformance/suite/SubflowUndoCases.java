package dev.stepwell.conformance.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Index;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import org.junit.jupiter.api.Test;

/** {@code @Undo}, in and around subflows. */
abstract class SubflowUndoCases extends Cases {
    record Trip(String city) {}

    @Workflow(input = Trip.class, output = "room")
    record Booking(Service service) {
        @Step
        @Undo("cancel")
        String room(String city) throws Exception {
            return service.call(city);
        }

        void cancel(String booking) throws Exception {
            service.call("cancel " + booking);
        }

        @Step
        void confirmed(String city) throws Exception {
            service.call("confirm " + city);
        }
    }

    private SubflowUndoCases_BookingFlow booking() {
        return new SubflowUndoCases_BookingFlow(new Booking(service));
    }

    @Workflow(input = Items.class)
    record Tour(Service service) {
        @Step
        @Loop(items = "items", tolerate = "1")
        @Subflow(Booking.class)
        Trip stays(String city) {
            return new Trip(city);
        }

        @Step
        void paid() throws Exception {
            service.call("pay");
        }
    }

    private SubflowUndoCases_TourFlow.Result tour(String... cities) {
        return flow(built -> new SubflowUndoCases_TourFlow(new Tour(service), booking(), built))
                .run(Items.of(cities));
    }

    @Test
    void finishedSubflowsAreUndoneNewestFirst() {
        service.fail("pay");

        tour("a", "b", "c", "d");

        assertThat(service.calls().subList(8, service.calls().size()))
                .containsExactly("pay", "cancel D", "cancel C", "cancel B", "cancel A")
                .inOrder();
    }

    @Test
    void aChildThatFailsUndoesItsOwnCallsAtOnceThoughTheRunSucceeds() {
        service.fail("confirm a");

        assertThat(tour("a", "b").succeeded()).isTrue();
        assertCalls("a", "confirm a", "cancel A", "b", "confirm b", "pay");
    }

    @Test
    void aChildThatUndidItselfIsNotUndoneAgain() {
        service.fail("confirm a", "pay");

        tour("a", "b");

        assertCalls("a", "confirm a", "cancel A", "b", "confirm b", "pay", "cancel B");
    }

    @Test
    void undosThatFailedInChildrenAreReportedByTheRun() {
        service.fail("confirm a", "cancel A", "cancel B", "pay");

        assertThat(failure(tour("a", "b")).undoFailures().stream()
                        .map(undo -> undo.getCause().getMessage()))
                .containsExactly("cancel A #1", "cancel B #1");
    }

    record Wrapped(Service service) {
        @Step
        @Subflow(Booking.class)
        @Fallback("stayHome")
        @Undo("apologize")
        Trip stay() {
            return new Trip("a");
        }

        String stayHome(Exception error) {
            return "home";
        }

        void apologize(String output) throws Exception {
            service.call("apologize " + output);
        }

        @Step
        void paid(String stay) throws Exception {
            service.call("pay " + stay);
        }
    }

    @Test
    void anUndoAroundASubflowGetsItsOutputAndRunsBeforeTheChildsOwn() {
        service.fail("pay A");

        flow(built -> new SubflowUndoCases_WrappedFlow(new Wrapped(service), booking(), built))
                .run();

        assertCalls("a", "confirm a", "pay A", "apologize A", "cancel A");
    }

    @Test
    void aFallbackAroundASubflowRunsAfterTheChildHasUndoneItself() {
        service.fail("confirm a");

        flow(built -> new SubflowUndoCases_WrappedFlow(new Wrapped(service), booking(), built))
                .run();

        assertCalls("a", "confirm a", "cancel A", "pay home");
    }

    record Stranded(Service service) {
        @Step
        void flown() throws Exception {
            service.call("fly");
        }

        @Step(always = true)
        @Subflow(Booking.class)
        Trip shelter() {
            return new Trip("a");
        }
    }

    @Test
    void whatAnAlwaysSubflowDoesAfterAFailureStaysDone() {
        service.fail("fly");

        flow(built -> new SubflowUndoCases_StrandedFlow(new Stranded(service), booking(), built))
                .run();

        assertCalls("fly", "a", "confirm a");
    }

    record Wandering() {
        @Step
        @Until(value = "never", max = 4)
        @Subflow(Booking.class)
        Trip stays(@Index int index) {
            return new Trip("c" + index);
        }

        boolean never(String output) {
            return false;
        }
    }

    @Test
    void theChildrenOfAPollThatFailsAreUndone() {
        flow(built -> new SubflowUndoCases_WanderingFlow(new Wandering(), booking(), built))
                .run();

        assertThat(service.calls().stream().skip(8))
                .containsExactly("cancel C3", "cancel C2", "cancel C1", "cancel C0")
                .inOrder();
    }
}
