package dev.stepwell.processor.read;

import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.internal.ControlPolicy;
import dev.stepwell.dsl.internal.LoopPolicy;
import dev.stepwell.dsl.internal.StepPolicy;
import dev.stepwell.processor.diagnostic.Words;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.model.KeyModel.Shape;
import dev.stepwell.processor.model.StepModel;
import dev.stepwell.processor.model.TypeSystem;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out how the key of a step can be read. */
final class StepKeys {
    private StepKeys() {}

    static KeyModel of(TypeSystem types, ExecutableElement step, StepPolicy policy, TypeMirror value, TypeMirror item) {
        Shape shape = shape(policy.loop());
        TypeMirror present = shape.isList() ? types.of(List.class, value) : value;
        TypeMirror full = switch (shape) {
            case LOOP -> types.runtime("LoopResult", item, value);
            case REPEAT, COLLECT -> types.runtime("RepeatResult", value);
            case INPUT, CALL -> types.runtime("Outcome", value);
        };
        String absentBy = absentBy(policy.control());
        TypeMirror plain = absentBy == null ? present : types.optionalOf(present);
        return new KeyModel(policy.key(), step, shape, present, plain, full, absentBy, partialBy(policy.loop()), false);
    }

    /** Returns the key that a pair of steps with opposite conditions define together: one of them always runs. */
    static KeyModel ofPair(TypeSystem types, StepModel first, StepModel second) {
        KeyModel one = first.key();
        KeyModel other = second.key();
        boolean optional =
                first.policy().control().optional() || second.policy().control().optional();
        TypeMirror present = one.present().getKind().isPrimitive() ? other.present() : one.present();
        return new KeyModel(
                one.name(),
                one.definer(),
                one.shape(),
                present,
                optional ? types.optionalOf(present) : present,
                one.full(),
                optional ? "optional = true" : null,
                one.partialBy() != null ? one.partialBy() : other.partialBy(),
                one.faulty() || other.faulty());
    }

    private static Shape shape(@Nullable LoopPolicy loop) {
        if (loop == null) {
            return Shape.CALL;
        }
        return loop.kind() == LoopPolicy.Kind.ITEMS ? Shape.LOOP : loop.collect() ? Shape.COLLECT : Shape.REPEAT;
    }

    private static @Nullable String absentBy(ControlPolicy control) {
        if (control.conditional()) {
            return control.when() != null
                    ? "when = " + Words.quote(control.when())
                    : "unless = " + Words.quote(String.valueOf(control.unless()));
        }
        return control.optional() ? "optional = true" : null;
    }

    private static @Nullable String partialBy(@Nullable LoopPolicy loop) {
        if (loop != null && loop.tolerate() != null && loop.tolerate().amount() > 0) {
            return "tolerate = \"" + loop.tolerate() + "\"";
        }
        return loop != null && loop.onMax() == OnMax.CONTINUE ? "onMax = CONTINUE" : null;
    }
}
