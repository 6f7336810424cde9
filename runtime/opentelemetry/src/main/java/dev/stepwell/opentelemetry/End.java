package dev.stepwell.opentelemetry;

import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.Status;
import org.jspecify.annotations.Nullable;

/** How a run, step, item, undo or attempt ended. An attempt has no reason. */
record End(Status status, @Nullable Reason reason, @Nullable Exception error) {}
