package dev.stepwell.temporal;

import dev.stepwell.json.ValueCodec;
import dev.stepwell.json.seam.Form;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.runtime.engine.FlowResult;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** What a generated class alone tells: its name on Temporal, and how its input and its {@code Result} are written. */
final class FlowType<R extends FlowResult> {
    private final String name;
    private final Type inputType;
    private final Form input;
    private final ResultForm<R> result;

    FlowType(ValueCodec codec, Class<?> flowClass) {
        name = flowClass.getSimpleName().replaceFirst("Flow$", "");
        Type[] types = ((ParameterizedType) flowClass.getGenericSuperclass()).getActualTypeArguments();
        inputType = types[0];
        input = Form.of(codec, types[0], "the input of " + name);
        @SuppressWarnings("unchecked") // Callers take R from the same declaration.
        Class<R> resultClass = (Class<R>) types[2];
        this.result = new ResultForm<>(codec, resultClass, name);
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

    ResultForm<R> result() {
        return result;
    }
}
