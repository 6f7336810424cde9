package nulls;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** Types keep their nullness wherever it can stand. */
@NullMarked
@Workflow(input = Nulls.In.class)
public interface Nulls {
    record In(@Nullable String note, List<@Nullable String> names) {}

    @Step
    @Loop(items = "names")
    Map.@Nullable Entry<String, @Nullable Integer> find(@Nullable String name, @Nullable String note);

    @Step
    @Nullable String @Nullable [] all(List<? extends @Nullable Object> find);

    @Step
    CompletionStage<@Nullable String> later(@Nullable String @Nullable [] all, @Nullable String note);
}
