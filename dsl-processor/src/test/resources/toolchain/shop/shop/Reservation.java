package shop;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Workflow;
import org.jspecify.annotations.Nullable;

/** An interface, because a class file has no names for an abstract method's parameters even with debug information. */
@Workflow(input = Line.class)
public interface Reservation {
    @Step
    @Subflow(StockCheck.class)
    StockCheck.Query inStock(String item);

    @Step
    @Undo("release")
    @Nullable String hold(String item, int quantity, int inStock);

    void release(@Nullable String hold);
}
