package dev.stepwell.json.seam;

import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.json.CodecException;
import dev.stepwell.json.ValueCodec;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.Reason;
import dev.stepwell.runtime.data.ChildInput;
import dev.stepwell.runtime.data.Prepared;
import dev.stepwell.runtime.data.Verdict;
import dev.stepwell.runtime.engine.HostedFlow;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The forms of one step's values, and of the answers that a host gives about it. */
public final class StepForms {
    final @Nullable FlowForms child;
    private final HostedFlow.HostedStep step;
    private final String name;
    private final Form value;
    private final Form item;
    private final Supplier<Form> keys;
    private final Supplier<Form> arguments;

    StepForms(ValueCodec codec, HostedFlow.HostedStep step, @Nullable FlowForms child) {
        StepPolicy policy = step.policy();
        name = policy.workflow() + "." + policy.name();
        this.step = step;
        this.child = child;
        value = Form.of(codec, step.types().value(), "key '" + policy.key() + "' of " + policy.workflow());
        LoopPolicy loop = policy.loop();
        item = Form.of(codec, step.types().item(), "the items '" + (loop == null ? "" : loop.items()) + "' of " + name);
        keys = lazily(codec, step.types().keys(), "the keys of " + name);
        arguments = lazily(codec, step.types().arguments(), "the arguments of " + name);
    }

    /** Not every host stores these for every step, and a parameter may be of a wider type than its key. */
    private static Supplier<Form> lazily(ValueCodec codec, Type type, String name) {
        AtomicReference<@Nullable Form> made = new AtomicReference<>();
        return () ->
                Objects.requireNonNull(made.updateAndGet(form -> form == null ? Form.of(codec, type, name) : form));
    }

    /** Returns the step. */
    public HostedFlow.HostedStep step() {
        return step;
    }

    /**
     * Returns whether a call that its process stopped has a value that can be kept. The stop hides what a condition made
     * of the value, so a call that has one must be made again.
     */
    public boolean keepsValue(CallPath path, Verdict stopped) {
        return stopped.succeeded() && (path.undo() || !step.policy().testsValues());
    }

    /**
     * Returns whether stored keys always give the same {@link Prepared}: the items are a list, and no condition or getter has
     * a say. A set may come in another order in another process.
     */
    public boolean preparesAlike() {
        StepPolicy policy = step.policy();
        LoopPolicy loop = policy.loop();
        if (loop == null || policy.followsPaths() || policy.control().conditional()) {
            return false;
        }
        return isList(step.types().keys())
                || (policy.reads().size() > 1
                        && step.types().keys() instanceof Class<?> keys
                        && keys.isRecord()
                        && Arrays.stream(keys.getRecordComponents())
                                .anyMatch(key -> key.getName().equals(loop.items()) && isList(key.getGenericType())));
    }

    private static boolean isList(Type type) {
        return type instanceof ParameterizedType generic && generic.getRawType() == List.class;
    }

    /** Returns the form of the step's value, and so of its previous value and its helpers' subject. */
    public Form value() {
        return value;
    }

    /** Returns the form of one item. */
    public Form item() {
        return item;
    }

    /**
     * Returns the form of what the step is prepared from.
     *
     * @throws CodecException if that cannot be stored
     */
    public Form keys() {
        return keys.get();
    }

    /**
     * Returns the form of what each call needs.
     *
     * @throws CodecException if that cannot be stored
     */
    public Form arguments() {
        return arguments.get();
    }

    /**
     * Returns the JSON of what {@code Host.perform} gave: a value, a {@link Verdict}, a {@link Prepared} or a
     * {@link ChildInput}.
     *
     * @throws CodecException if a value in it does not read back
     */
    public String writeAnswer(@Nullable Object answer) {
        if (answer instanceof Verdict v) {
            return JsonText.object()
                    .put("verdict", JsonText.write(withValue(v, null)))
                    .put("value", value.write(v.value()))
                    .toString();
        }
        if (answer instanceof Prepared prepared) {
            return JsonText.object()
                    .put("items", item.writeAll(prepared.items()))
                    .put("end", JsonText.write(prepared.end()))
                    .put("arguments", arguments().write(prepared.arguments()))
                    .put("from", value.write(prepared.from()))
                    .toString();
        }
        if (answer instanceof ChildInput entry) {
            return JsonText.object()
                    .put("nanosLeft", Long.toString(entry.nanosLeft()))
                    .put("input", Objects.requireNonNull(child).input().write(entry.input()))
                    .toString();
        }
        return "{\"value\":" + value.write(answer) + "}";
    }

    /** Returns the answer that {@link #writeAnswer} wrote, with each exception as a {@code RecordedException}. */
    public @Nullable Object readAnswer(String json) {
        JsonText.Members members = JsonText.members(json);
        if (members.has("verdict")) {
            return withValue(verdictOf(members), value.read(members.get("value")));
        }
        if (members.has("items")) {
            return new Prepared(
                    JsonText.read(members.get("end"), Reason.class),
                    arguments().read(members.get("arguments")),
                    item.readAll(members.get("items")),
                    value.read(members.get("from")));
        }
        if (members.has("nanosLeft")) {
            return new ChildInput(
                    Objects.requireNonNull(child).input().read(members.get("input")),
                    JsonText.read(members.get("nanosLeft"), Long.class));
        }
        return value.read(members.get("value"));
    }

    /** Returns how a written answer turned out, without its value, for which no type is needed. */
    public static Verdict verdictOf(String answer) {
        return verdictOf(JsonText.members(answer));
    }

    /** Returns the number of items in a written answer, if it is a {@link Prepared}. */
    public static OptionalInt countItems(String answer) {
        JsonText.Members members = JsonText.members(answer);
        return members.has("items")
                ? OptionalInt.of(JsonText.elements(members.get("items")).size())
                : OptionalInt.empty();
    }

    private static Verdict verdictOf(JsonText.Members answer) {
        return answer.has("verdict") ? JsonText.read(answer.get("verdict"), Verdict.class) : Verdict.of(null);
    }

    private static Verdict withValue(Verdict v, @Nullable Object value) {
        return new Verdict(v.reason(), v.called(), v.returned(), value, v.error(), v.waitNanos(), v.fallsBack());
    }

    Map<String, String> layouts() {
        Map<String, String> layouts = new TreeMap<>(value.layouts());
        layouts.putAll(item.layouts());
        if (step.prepares()) {
            layouts.putAll(arguments().layouts());
            layouts.put("what " + name + " reads", step.types().arguments().getTypeName());
        }
        return layouts;
    }
}
