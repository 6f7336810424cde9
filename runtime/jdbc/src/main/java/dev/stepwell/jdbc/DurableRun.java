package dev.stepwell.jdbc;

import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.Signature;
import dev.stepwell.runtime.Journal;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import dev.stepwell.runtime.engine.Launch;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One launch under a journal: it starts the run, resumes it, or replays it if it has finished. */
final class DurableRun<R extends FlowResult> implements Journal.Admission<R> {
    private final Launch<R> launch;
    private final RunKey key;
    private final FlowForms forms;
    private final Supplier<History> past;

    /** Null if the run has finished. */
    private final @Nullable Lease lease;

    private final RunState stored;

    private DurableRun(
            Launch<R> launch,
            RunKey key,
            FlowForms forms,
            Supplier<History> past,
            @Nullable Lease lease,
            RunState stored) {
        this.launch = launch;
        this.key = key;
        this.forms = forms;
        this.past = past;
        this.lease = lease;
        this.stored = stored;
        if (lease != null) {
            launch.onCancel(() -> lease.requestCancel(key));
        }
    }

    /** Stores a new run, takes over an unfinished one or reads a finished one. */
    static <R extends FlowResult> DurableRun<R> admit(Store store, Launch<R> launch, RunKey key, FlowForms forms) {
        RunTable.Origin origin =
                new RunTable.Origin(forms.signatureJson(), forms.input().write(launch.input()));
        Recording.checkLength(origin.input(), "the input");
        // Each further round follows a change that another process made in between.
        while (true) {
            Optional<DurableRun<R>> admitted = store.create(key, origin)
                    .map(lease -> new DurableRun<>(launch, key, forms, History::new, lease, RunState.UNFINISHED))
                    .or(() -> store.find(key).flatMap(row -> join(store, launch, row, forms, origin)));
            if (admitted.isPresent()) {
                return admitted.get();
            }
        }
    }

    /** Takes over or reads a run that is there, unless its row has changed since it was seen. */
    private static <R extends FlowResult> Optional<DurableRun<R>> join(
            Store store, Launch<R> launch, RunRow row, FlowForms forms, RunTable.Origin origin) {
        if (!forms.input().same(storedInput(store, row, forms), origin.input())) {
            throw new JournalException(
                    JournalException.Kind.INPUT_DIFFERS,
                    "the input differs from the one that it was started with; give a new run a new id");
        }
        if (row.run().running()) {
            throw row.owned();
        }
        RunKey key = new RunKey(row.run().workflow(), row.run().id());
        RunState state = row.run().state();
        if (state == RunState.UNFINISHED) {
            return store.take(row, origin.signature())
                    .map(lease -> new DurableRun<>(launch, key, forms, () -> store.history(row.id()), lease, state));
        }
        History history = store.history(row.id());
        return store.find(key)
                .filter(again -> again.run().equals(row.run()))
                .map(unchanged -> new DurableRun<>(launch, key, forms, () -> history, null, state));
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

    @Override
    public R run() {
        return JournalException.about(key, () -> lease == null ? replay() : runUnder(lease));
    }

    @Override
    public void withdraw(Throwable why) {
        if (lease != null) {
            lease.salvage(why);
            lease.abandon();
        }
    }

    private R replay() {
        R result = runOn(recording(past.get()));
        RunState state = stateOf(HostedFlow.failureOf(result));
        if (state != stored) {
            throw Recording.codeDiffers("the run ended as " + stored + ", and its records now add up to " + state);
        }
        return result;
    }

    private R runUnder(Lease lease) {
        try {
            lease.begin(launch::stop);
            History history = past.get();
            lease.continueAt(history.chunks());
            Recording recording = recording(history);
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

    private Recording recording(History history) {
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
