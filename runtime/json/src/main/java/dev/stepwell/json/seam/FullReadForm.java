package dev.stepwell.json.seam;

import dev.stepwell.json.ValueCodec;
import dev.stepwell.runtime.LoopResult;
import dev.stepwell.runtime.Outcome;
import dev.stepwell.runtime.RepeatResult;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.LoopData;
import dev.stepwell.runtime.data.OutcomeData;
import dev.stepwell.runtime.data.RepeatData;
import dev.stepwell.runtime.data.Summarized;
import dev.stepwell.runtime.data.Summary;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The form of an {@link Outcome}, a {@link LoopResult} or a {@link RepeatResult}. */
record FullReadForm(Type kind, Form items, Form values) implements Form {
    /** Returns the form of the type, or null if it is no full read. */
    static @Nullable Form of(ValueCodec codec, Type type, String name) {
        if (!(type instanceof ParameterizedType read)) {
            return null;
        }
        Type kind = read.getRawType();
        if (kind != Outcome.class && kind != LoopResult.class && kind != RepeatResult.class) {
            return null;
        }
        Type[] arguments = read.getActualTypeArguments();
        return new FullReadForm(
                kind,
                Form.of(codec, kind == LoopResult.class ? arguments[0] : Void.class, "the items of " + name),
                Form.of(codec, arguments[arguments.length - 1], name));
    }

    @Override
    public String write(@Nullable Object read) {
        if (read == null) {
            return "null";
        }
        JsonText.Members members = JsonText.object().put("summary", JsonText.write(((Summarized) read).summary()));
        if (read instanceof LoopData<?, ?> loop) {
            members.put("items", items.writeAll(loop.items()))
                    .put("values", values.writeAll(loop.values()))
                    .put("failed", JsonText.write(loop.failed()))
                    .put("recovered", JsonText.write(loop.recovered()));
        } else if (read instanceof RepeatData<?> repeat) {
            members.put("values", values.writeAll(repeat.values()))
                    .put("iterations", JsonText.write(repeat.iterations()));
        } else {
            OutcomeData<?> outcome = OutcomeData.of((Outcome<?>) read);
            members.put(
                    "values",
                    values.writeAll(outcome.hasValue() ? Collections.singletonList(outcome.result()) : List.of()));
        }
        return members.toString();
    }

    @Override
    @SuppressWarnings("NullAway") // An outcome's result is null when it has no value.
    public @Nullable Object read(String json) {
        if (json.equals("null")) {
            return null;
        }
        JsonText.Members members = JsonText.members(json);
        Summary summary = JsonText.read(members.get("summary"), Summary.class);
        List<@Nullable Object> all = values.readAll(members.get("values"));
        if (kind == LoopResult.class) {
            return new LoopData<>(
                    summary,
                    items.readAll(members.get("items")),
                    all,
                    endings(members, "failed"),
                    endings(members, "recovered"));
        }
        if (kind == RepeatResult.class) {
            return new RepeatData<>(summary, all, JsonText.read(members.get("iterations"), Integer.class));
        }
        return new OutcomeData<@Nullable Object>(summary, !all.isEmpty(), all.isEmpty() ? null : all.get(0));
    }

    @Override
    public Map<String, String> layouts() {
        Map<String, String> layouts = new TreeMap<>(items.layouts());
        layouts.putAll(values.layouts());
        return layouts;
    }

    private static List<Ending> endings(JsonText.Members members, String name) {
        return JsonText.readAll(members.get(name), Ending.class);
    }
}
