package dev.stepwell.samples.gradle;

import dev.stepwell.dsl.Backoff;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import java.io.IOException;
import java.util.List;

/** Uploads files and adds up their sizes. The build generates {@code BackupFlow}. */
@Workflow(input = Backup.Folder.class)
public class Backup {
    /** The names of the files to upload. */
    public record Folder(List<String> files) {}

    private final FlakyStore store = new FlakyStore();

    @Step("sizes")
    @Loop(items = "files", max = 100)
    @Retry(max = 2, backoff = @Backoff(initial = "10ms"))
    int upload(String file) throws IOException {
        return store.put(file);
    }

    @Step
    int total(List<Integer> sizes) {
        return sizes.stream().mapToInt(Integer::intValue).sum();
    }
}
