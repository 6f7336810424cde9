package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Workflow;
import java.util.List;

/** Loops over a book's chapters, and in a subflow over each chapter's lines. */
@Workflow(input = NestedLoops.Book.class, maxCalls = 10_000)
public class NestedLoops {
    public record Book(List<String> chapters) {}

    @Step("translated")
    @Loop(items = "chapters", max = 30)
    @Subflow(Translation.class)
    Translation.Chapter translate(String chapter) {
        return new Translation.Chapter(chapter.lines().toList());
    }
}
