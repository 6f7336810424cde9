package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.ValueCodec;
import dev.stepwell.json.seam.Form;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.RunInfo;
import dev.stepwell.runtime.StepResult;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.LoopData;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.RepeatData;
import dev.stepwell.runtime.data.Summary;
import dev.stepwell.runtime.engine.FlowResult;
import dev.stepwell.runtime.engine.HostedFlow;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a generated {@code Result} is written: the full read of each key, and why the run failed. */
final class ResultForm<R extends FlowResult> {
    private final String name;
    private final Constructor<R> constructor;
    private final List<Key> keys = new ArrayList<>();

    /** A key's field holds either the full read that its accessor returns, or the plain value. */
    private record Key(Field field, Method accessor, Form form) {
        String name() {
            return field.getName();
        }

        StepResult get(FlowResult result) {
            try {
                return (StepResult) accessor.invoke(result);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("a generated result could not be read", e);
            }
        }

        void set(FlowResult result, String json) throws IllegalAccessException {
            Object read = form.read(json);
            boolean plain = !field.getType().equals(accessor.getReturnType());
            field.set(
                    result,
                    (plain && read instanceof Outcome<?> outcome)
                            ? HostedFlow.restoreKey(result, name(), outcome)
                            : read);
        }
    }

    private record EndedRun(String workflow, String id, FlowClock clock) implements RunInfo {}

    ResultForm(ValueCodec codec, Class<R> result, String name) {
        this.name = name;
        try {
            constructor = result.getDeclaredConstructor();
            constructor.setAccessible(true);
            for (Field field : result.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    Method accessor = result.getDeclaredMethod(field.getName());
                    field.setAccessible(true);
                    accessor.setAccessible(true);
                    String what = "key '" + field.getName() + "' of " + name;
                    keys.add(new Key(field, accessor, Form.of(codec, accessor.getGenericReturnType(), what)));
                }
            }
        } catch (NoSuchMethodException | InaccessibleObjectException e) {
            throw new CodecException("the result of " + name + " cannot be stored: open " + result.getPackageName(), e);
        }
    }

    /**
     * Returns the JSON of each key's full read, by the key's name.
     *
     * @param dropped for each key that is to be written as failed and without its values, why
     */
    Map<String, String> writeKeys(R result, Map<String, Exception> dropped) {
        Map<String, String> written = new LinkedHashMap<>();
        for (Key key : keys) {
            StepResult read = key.get(result);
            Exception why = dropped.get(key.name());
            written.put(key.name(), key.form.write(why == null ? read : emptied(read, why)));
        }
        return written;
    }

    long attemptsOf(StepPolicy step, R result) {
        return keys.stream()
                .filter(key -> isFieldOf(key.name(), step))
                .mapToLong(key -> key.get(result).attempts())
                .sum();
    }

    /** A key whose name is reserved has an underscore added. */
    static boolean isFieldOf(String field, StepPolicy step) {
        return field.equals(step.key()) || field.equals(step.key() + "_");
    }

    static String write(Map<String, String> keys, @Nullable Failure failure) {
        JsonText.Members members = JsonText.object();
        keys.forEach(members::put);
        return JsonText.object()
                .put("keys", members.toString())
                .put("failure", JsonText.write(failure))
                .toString();
    }

    static boolean isResult(String json) {
        return json.startsWith("{\"keys\":");
    }

    /** Rebuilds a result. A key that the stored run did not have stays as not run. */
    R read(String json, String runId) {
        JsonText.Members outcome = JsonText.members(json);
        JsonText.Members stored = JsonText.members(outcome.get("keys"));
        try {
            R result = constructor.newInstance();
            for (Key key : keys) {
                if (stored.has(key.name())) {
                    key.set(result, stored.get(key.name()));
                }
            }
            Failure failure = JsonText.read(outcome.get("failure"), Failure.class);
            return HostedFlow.restore(result, new EndedRun(name, runId, FlowClock.system()), failure);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a generated result could not be built", e);
        }
    }

    @SuppressWarnings("NullAway") // An outcome without a value holds null.
    private static StepResult emptied(StepResult read, Exception why) {
        Summary summary = Summary.failed(Reason.HOST_LIMIT, read.attempts(), why);
        if (read instanceof LoopResult) {
            return new LoopData<>(summary, List.of(), List.of(), List.of(), List.of());
        }
        return read instanceof RepeatResult<?> repeat
                ? new RepeatData<>(summary, List.of(), repeat.iterations())
                : new OutcomeData<@Nullable Object>(summary, false, null);
    }
}
