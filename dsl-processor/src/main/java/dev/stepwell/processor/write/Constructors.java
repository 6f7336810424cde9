package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.stepwell.processor.model.GeneratedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * The constructors of a flow or node: two for users, which lead to a private one that takes the wiring.
 *
 * @param parameters the steps object and then the subflows
 */
record Constructors(List<ParameterSpec> parameters) {
    static Constructors of(ClassName steps, Map<TypeElement, String> children) {
        List<ParameterSpec> parameters =
                new ArrayList<>(List.of(ParameterSpec.builder(steps, "steps").build()));
        children.forEach(
                (child, name) -> parameters.add(ParameterSpec.builder(TypeNames.of(GeneratedName.ofFlow(child)), name)
                        .build()));
        return new Constructors(parameters);
    }

    /** Returns the parameters' names with commas between them. */
    CodeBlock arguments() {
        return Code.names(parameters.stream().map(ParameterSpec::name));
    }

    /** Returns all three; {@code wiring} makes the wiring from {@code options}, and {@code body} is the last one's. */
    List<MethodSpec> write(String noun, CodeBlock wiring, CodeBlock body) {
        return List.of(
                constructor(Modifier.PUBLIC)
                        .addJavadoc("Creates a $L with the default options.\n", noun)
                        .addStatement("this($L,$W$T.defaults())", arguments(), Api.RUN_OPTIONS)
                        .build(),
                constructor(Modifier.PUBLIC)
                        .addJavadoc("Creates a $L whose runs all use {@code options}.\n", noun)
                        .addParameter(Api.RUN_OPTIONS, "options")
                        .addStatement("this($L,$W$L)", arguments(), wiring)
                        .build(),
                constructor(Modifier.PRIVATE)
                        .addParameter(Api.WIRING, "wiring")
                        .addCode(body)
                        .build());
    }

    private MethodSpec.Builder constructor(Modifier access) {
        return MethodSpec.constructorBuilder().addModifiers(access).addParameters(parameters);
    }
}
