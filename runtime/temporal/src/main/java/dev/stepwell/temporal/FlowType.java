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
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a generated class alone tells: its name on Temporal, and how its input and its {@code Result} are written. */
final class FlowType<R extends FlowResult> {
    private final String name;
    private final Type inputType;
    private final Form input;
    private final Constructor<R> constructor;
    private final Map<Field, Form> keys = new LinkedHashMap<>();

    private record EndedRun(String workflow, String id, FlowClock clock) implements RunInfo {}

    FlowType(ValueCodec codec, Class<?> flowClass) {
        name = flowClass.getSimpleName().replaceFirst("Flow$", "");
        Type[] types = ((ParameterizedType) flowClass.getGenericSuperclass()).getActualTypeArguments();
        inputType = types[0];
        input = Form.of(codec, types[0], "the input of " + name);
        @SuppressWarnings("unchecked") // Callers take R from the same declaration.
        Class<R> result = (Class<R>) types[2];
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

    /** Returns the workflow type: the annotated class's name, as in {@code TicketTriage} or {@code Outer_Inner}. */
    String name() {
        return name;
    }

    boolean hasInput() {
        return inputType != Void.class;
    }

    /** Returns the key that takes up most of a written input, if the codec writes records as objects. */
    Optional<String> largestInputKey(String json) {
        if (!json.startsWith("{") || !(inputType instanceof Class<?> record)) {
            return Optional.empty();
        }
        JsonText.Members members = JsonText.members(json);
        return Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getName)
                .max(Comparator.comparingInt(key -> members.get(key).length()));
    }

    Form input() {
        return input;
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
