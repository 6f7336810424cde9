package dev.stepwell.samples.gradle;

import java.util.List;

/** Runs the whole flow, and then one node on its own. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        var flow = new BackupFlow(new Backup());
        BackupFlow.Result result = flow.tryRun(new Backup.Folder(List.of("notes.txt", "photo.png")));
        System.out.println(
                result.total().value() + " bytes in " + result.sizes().attempts() + " calls");

        var upload = new BackupFlow.UploadNode(new Backup());
        System.out.println("One node alone: " + upload.run(List.of("todo.md")));
    }
}
