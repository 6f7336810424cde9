package dev.stepwell.temporal;

import dev.stepwell.json.seam.FlowForms;
import dev.stepwell.json.seam.Form;
import dev.stepwell.json.seam.JsonText;
import dev.stepwell.json.seam.StepForms;
import dev.stepwell.runtime.CallPath;
import dev.stepwell.runtime.data.CallData;
import dev.stepwell.runtime.data.Ending;
import dev.stepwell.runtime.data.Failure;
import dev.stepwell.runtime.data.Segment;
import dev.stepwell.runtime.data.SegmentResult;
import dev.stepwell.runtime.data.Tally;
import dev.stepwell.runtime.data.Undoable;
import dev.stepwell.runtime.local.Timekeeper;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON of what the engine hands to its host to have it done elsewhere, and of what comes back. */
final class SeamJson {
    private final FlowForms forms;

    SeamJson(FlowForms forms) {
        this.forms = forms;
    }

    JsonText.Members writeCall(CallData call) {
        return writeCallWithoutArguments(call).put("arguments", writeArguments(call));
    }

    CallData readCall(JsonText.Members call) {
        return readCall(call, call.get("arguments"), new HashMap<>());
    }

    private String writeArguments(CallData call) {
        return argumentsAt(call.path()).write(call.arguments());
    }

    String writeSegment(Segment segment) {
        StepForms step = forms.at(segment.path());
        return JsonText.object()
                .put("path", JsonText.write(segment.path()))
                .put("arguments", step.arguments().write(segment.arguments()))
                .put("items", step.item().writeAll(segment.items()))
                .put("end", Integer.toString(segment.end()))
                .put("count", Integer.toString(segment.count()))
                .put("deadline", writeTime(segment.deadline()))
                .put("nextUndo", Long.toString(segment.nextUndo()))
                .put("tally", writeTally(step, segment.tally()))
                .toString();
    }

    Segment readSegment(String json) {
        JsonText.Members segment = JsonText.members(json);
        CallPath path = JsonText.read(segment.get("path"), CallPath.class);
        StepForms step = forms.at(path);
        return new Segment(
                path,
                step.arguments().read(segment.get("arguments")),
                step.item().readAll(segment.get("items")),
                Integer.parseInt(segment.get("end")),
                Integer.parseInt(segment.get("count")),
                readTime(segment.get("deadline")),
                Long.parseLong(segment.get("nextUndo")),
                readTally(step, segment.get("tally")));
    }

    String writeResult(CallPath path, SegmentResult result) {
        StepForms step = forms.at(path);
        return JsonText.object()
                .put("tally", writeTally(step, result.tally()))
                .put("values", step.value().writeAll(result.values()))
                .put("endings", JsonText.write(result.endings()))
                .put("undos", writeUndos(result.undoables()))
                .put("undoFailures", JsonText.write(result.undoFailures()))
                .toString();
    }

    SegmentResult readResult(CallPath path, String json) {
        StepForms step = forms.at(path);
        JsonText.Members result = JsonText.members(json);
        return new SegmentResult(
                readTally(step, result.get("tally")),
                step.value().readAll(result.get("values")),
                JsonText.readAll(result.get("endings"), Ending.class),
                readUndos(result.get("undos")),
                JsonText.readAll(result.get("undoFailures"), Failure.class));
    }

    /** The items of a loop share their arguments, so those are written once and referred to by position. */
    String writeUndos(List<Undoable> undos) {
        Map<String, Integer> shared = new LinkedHashMap<>();
        String calls = JsonText.array(undos, undo -> {
            int position = shared.computeIfAbsent(writeArguments(undo.call()), arguments -> shared.size());
            return writeCallWithoutArguments(undo.call())
                    .put("shared", Integer.toString(position))
                    .put("order", Long.toString(undo.order()))
                    .toString();
        });
        return JsonText.object()
                .put("shared", JsonText.array(shared.keySet(), arguments -> arguments))
                .put("calls", calls)
                .toString();
    }

    List<Undoable> readUndos(String json) {
        JsonText.Members undos = JsonText.members(json);
        List<String> shared = JsonText.elements(undos.get("shared"));
        Map<List<Object>, @Nullable Object> decoded = new HashMap<>();
        return JsonText.elements(undos.get("calls"), text -> {
            JsonText.Members call = JsonText.members(text);
            String arguments = shared.get(Integer.parseInt(call.get("shared")));
            return new Undoable(Long.parseLong(call.get("order")), readCall(call, arguments, decoded));
        });
    }

    private JsonText.Members writeCallWithoutArguments(CallData call) {
        StepForms step = forms.at(call.path());
        return JsonText.object()
                .put("path", JsonText.write(call.path()))
                .put("item", step.item().write(call.item()))
                .put("previous", step.value().write(call.previous()))
                .put("value", step.value().write(call.value()))
                .put("error", JsonText.write(call.error()))
                .put("deadline", writeTime(call.deadline()))
                .put("retryDeadline", writeTime(call.retryDeadline()));
    }

    private CallData readCall(JsonText.Members call, String arguments, Map<List<Object>, @Nullable Object> decoded) {
        CallPath path = JsonText.read(call.get("path"), CallPath.class);
        StepForms step = forms.at(path);
        Form form = argumentsAt(path);
        return new CallData(
                path,
                decoded.computeIfAbsent(List.of(form, arguments), same -> form.read(arguments)),
                step.item().read(call.get("item")),
                step.value().read(call.get("previous")),
                step.value().read(call.get("value")),
                JsonText.read(call.get("error"), Exception.class),
                readTime(call.get("deadline")),
                readTime(call.get("retryDeadline")));
    }

    /** A step that is being prepared has its keys in place of arguments. */
    private Form argumentsAt(CallPath path) {
        return path.attempt() == 0 ? forms.at(path).keys() : forms.at(path).arguments();
    }

    private static String writeTally(StepForms step, Tally tally) {
        return JsonText.object()
                .put("counts", JsonText.write(withPrevious(tally, null)))
                .put("previous", step.value().write(tally.previous()))
                .toString();
    }

    private static Tally readTally(StepForms step, String json) {
        JsonText.Members tally = JsonText.members(json);
        return withPrevious(
                JsonText.read(tally.get("counts"), Tally.class), step.value().read(tally.get("previous")));
    }

    private static Tally withPrevious(Tally t, @Nullable Object previous) {
        return new Tally(t.next(), t.failures(), t.extraCalls(), t.retries(), t.halted(), t.hasPrevious(), previous);
    }

    private static String writeTime(long time) {
        return time == Timekeeper.NEVER ? "null" : Long.toString(time);
    }

    private static long readTime(String json) {
        return json.equals("null") ? Timekeeper.NEVER : Long.parseLong(json);
    }
}
