package dev.stepwell.temporal;

import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.ValueCodec;
import dev.stepwell.json.seam.Form;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.FlowClock;
import dev.stepwell.runtime.LoopResult;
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
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a generated {@code Result} is written: the full read of each key, and why the run failed. */
final class ResultForm<R extends FlowResult> {
    private final String name;
    private final Constructor<R> constructor;
    private final Map<Field, Form> keys = new LinkedHashMap<>();

    private record EndedRun(String workflow, String id, FlowClock clock) implements RunInfo {}

    ResultForm(ValueCodec codec, Class<R> result, String name) {
        this.name = name;
        try {
            constructor = result.getDeclaredConstructor();
            constructor.setAccessible(true);
            for (Field field : result.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    keys.put(field, Form.of(codec, field.getGenericType(), "key '" + field.getName() + "' of " + name));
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
        keys.forEach((field, form) -> {
            StepResult read = get(field, result);
            Exception why = dropped.get(field.getName());
            written.put(field.getName(), form.write(why == null ? read : emptied(read, why)));
        });
        return written;
    }

    long attemptsOf(StepPolicy step, R result) {
        return keys.keySet().stream()
                .filter(field -> isFieldOf(field.getName(), step))
                .mapToLong(field -> get(field, result).attempts())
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
            for (Map.Entry<Field, Form> key : keys.entrySet()) {
                if (stored.has(key.getKey().getName())) {
                    key.getKey()
                            .set(
                                    result,
                                    key.getValue().read(stored.get(key.getKey().getName())));
                }
            }
            Failure failure = JsonText.read(outcome.get("failure"), Failure.class);
            return HostedFlow.restore(result, new EndedRun(name, runId, FlowClock.system()), failure);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a generated result could not be built", e);
        }
    }

    private static StepResult get(Field key, FlowResult result) {
        try {
            return (StepResult) key.get(result);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a generated result could not be read", e);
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
