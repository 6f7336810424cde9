package dev.stepwell.jdbc;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** A loop whose calls are undone, and a step after it. */
@Workflow(input = Items.class)
record Booking(Remote remote) {
    @Step("booked")
    @Loop(items = "items", tolerate = "0")
    @Undo("release")
    String book(String item) throws Exception {
        return remote.call(item);
    }

    void release(String value) throws Exception {
        remote.call("undo " + value);
    }

    @Step
    String confirm(List<String> booked) throws Exception {
        return remote.call("confirm") + booked;
    }
}
