package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Previous;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import java.util.List;
import java.util.Optional;

/** Gathers every page of a search, then works on all their titles. */
@Workflow(input = Paging.Search.class)
public record Paging(Api<String, Page> catalog) {
    public record Search(String firstUrl) {}

    @Step("pages")
    @Until(value = "isLast", max = 200, collect = true)
    Page fetch(String firstUrl, @Previous Optional<Page> previous) throws Exception {
        return catalog.call(previous.flatMap(Page::nextUrl).orElse(firstUrl));
    }

    boolean isLast(Page page) {
        return page.nextUrl().isEmpty();
    }

    @Step
    List<String> titles(List<Page> pages) {
        return pages.stream().flatMap(page -> page.titles().stream()).toList();
    }
}
