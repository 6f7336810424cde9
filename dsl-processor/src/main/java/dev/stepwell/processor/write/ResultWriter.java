package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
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
            String notRun = switch (key.shape()) {
                case LOOP -> "loop";
                case REPEAT, COLLECT -> "repeat";
                case INPUT, CALL -> "outcome";
            };
            type.addField(FieldSpec.builder(TypeNames.of(key.full()), accessor, Modifier.PRIVATE)
                            .initializer("$T.$L()", Api.NOT_RUN, notRun)
                            .build())
                    .addMethod(MethodSpec.methodBuilder(accessor)
                            .addJavadoc("Returns how the step that defines {@code $L} ended.\n", key.name())
                            .addModifiers(Modifier.PUBLIC)
                            .returns(TypeNames.of(key.full()))
                            .addStatement("return $N", accessor)
                            .build());
        }
        return type.build();
    }
}
