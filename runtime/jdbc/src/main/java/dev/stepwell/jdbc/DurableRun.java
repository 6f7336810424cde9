package dev.stepwell.jdbc;

import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.Signature;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.engine.Launch;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One launch under a journal: it starts the run, resumes it, or replays it if it has finished. */
final class DurableRun<R extends FlowResult> {
    private final Store store;
    private final Launch<R> launch;
    private final RunKey key;
    private final FlowForms forms;

    DurableRun(Store store, Launch<R> launch, RunKey key, FlowForms forms) {
        this.store = store;
        this.launch = launch;
        this.key = key;
        this.forms = forms;
    }

    R run() {
        RunTable.Origin origin = new RunTable.Origin(
                JsonText.write(forms.signature()), forms.input().write(launch.input()));
        Recording.checkLength(origin.input(), "the input");
        // Each further round follows a change that another process made in between.
        while (true) {
            Optional<RunRow> found = store.find(key);
            if (found.isEmpty()) {
                Optional<Lease> lease = store.create(key, origin);
                if (lease.isPresent()) {
                    return runUnder(lease.get(), History::new);
                }
                continue;
            }
            RunRow row = found.get();
            if (!forms.input().same(storedInput(store, row, forms), origin.input())) {
                throw new JournalException(
                        JournalException.Kind.INPUT_DIFFERS,
                        "the input differs from the one that it was started with; give a new run a new id");
            }
            if (row.run().running()) {
                throw row.owned();
            }
            if (row.run().state() != RunState.UNFINISHED) {
                History history = store.history(row.id());
                if (store.find(key).map(RunRow::run).equals(Optional.of(row.run()))) {
                    return replay(row.run().state(), history);
                }
                continue;
            }
            Optional<Lease> lease = store.take(row, origin.signature());
            if (lease.isPresent()) {
                return runUnder(lease.get(), () -> store.history(row.id()));
            }
        }
    }

    /** Returns the JSON of a run's input, after checking that the code still fits the run. */
    static String storedInput(Store store, RunRow row, FlowForms forms) {
        RunTable.Origin origin = store.origin(row);
        forms.signature()
                .differenceFrom(JsonText.read(origin.signature(), Signature.class))
                .ifPresent(difference -> {
                    throw Recording.codeDiffers(difference);
                });
        return origin.input();
    }

    private R replay(RunState stored, History history) {
        R result = runOn(recording(history, null));
        RunState state = stateOf(HostedFlow.failureOf(result));
        if (state != stored) {
            throw Recording.codeDiffers("the run ended as " + stored + ", and its records now add up to " + state);
        }
        return result;
    }

    private R runUnder(Lease lease, Supplier<History> past) {
        try {
            History history = past.get();
            lease.continueAt(history.chunks());
            lease.onStop(launch::stop);
            launch.onCancel(() -> lease.requestCancel(key));
            Recording recording = recording(history, lease);
            R result = runOn(recording);
            Failure failure = HostedFlow.failureOf(result);
            RunState state = recording.suspended ? RunState.UNFINISHED : stateOf(failure);
            lease.release(state, failure == null || state == RunState.UNFINISHED ? null : failure.toString());
            return result;
        } catch (RuntimeException | Error e) {
            lease.salvage(e);
            throw e;
        } finally {
            lease.abandon();
        }
    }

    private R runOn(Recording recording) {
        JournalHost host = new JournalHost(recording, launch.localHost(), false);
        R result = launch.runOn(host);
        host.noteGivingUp();
        if (!recording.suspended) {
            recording.requireReplayed(slot -> true);
        }
        return result;
    }

    private Recording recording(History history, @Nullable Lease lease) {
        return new Recording(forms, history, launch.flow().options().clock(), lease);
    }

    private static RunState stateOf(@Nullable Failure failure) {
        if (failure == null) {
            return RunState.SUCCEEDED;
        }
        if (failure.reason() == Reason.SUSPENDED) {
            return RunState.UNFINISHED;
        }
        return failure.reason() == Reason.CANCELLED ? RunState.CANCELLED : RunState.FAILED;
    }
}
