package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.plan.FlowPlan;
import javax.lang.model.element.Modifier;

/** Writes a flow's result class, with a field and an accessor for each key. */
final class ResultWriter {
    private ResultWriter() {}

    static TypeSpec write(FlowPlan plan, ClassName result) {
        TypeSpec.Builder type = TypeSpec.classBuilder(result)
                .addJavadoc("How one run ended, step by step.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(Api.FLOW_RESULT)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        for (KeyModel key : plan.workflow().keys()) {
            String accessor = plan.accessorOf(key);
            boolean plain = plan.isPlain(key);
            CodeBlock read = plain
                    ? CodeBlock.of("outcome($L, $N)", Code.string(key.name()), accessor)
                    : CodeBlock.of("$N", accessor);
            type.addField(plain ? plainField(key, accessor) : fullField(key, accessor))
                    .addMethod(MethodSpec.methodBuilder(accessor)
                            .addJavadoc("Returns how the step that defines {@code $L} ended.\n", key.name())
                            .addModifiers(Modifier.PUBLIC)
                            .returns(TypeNames.of(key.full()))
                            .addStatement("return $L", read)
                            .build());
        }
        return type.build();
    }

    private static FieldSpec plainField(KeyModel key, String name) {
        return FieldSpec.builder(TypeNames.boxed(key.present()), name, Modifier.PRIVATE)
                .build();
    }

    private static FieldSpec fullField(KeyModel key, String name) {
        String notRun = switch (key.shape()) {
            case LOOP -> "loop";
            case REPEAT, COLLECT -> "repeat";
            case INPUT, CALL -> "outcome";
        };
        return FieldSpec.builder(TypeNames.of(key.full()), name, Modifier.PRIVATE)
                .initializer("$T.$L()", Api.NOT_RUN, notRun)
                .build();
    }
}
