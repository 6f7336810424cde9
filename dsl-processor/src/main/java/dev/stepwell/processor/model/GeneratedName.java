package dev.stepwell.processor.model;

import javax.lang.model.element.TypeElement;

/** The name of a generated top-level class. */
public record GeneratedName(String packageName, String simpleName) {
    public static GeneratedName ofFlow(TypeElement workflow) {
        return of(workflow, "Flow");
    }

    public static GeneratedName ofNodes(TypeElement service) {
        return of(service, "Nodes");
    }

    /** Returns the simple name of a step's node class. */
    public static String ofNode(StepModel step) {
        String method = step.policy().name();
        int first = method.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + method.substring(Character.charCount(first)) + "Node";
    }

    public String qualified() {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }

    private static GeneratedName of(TypeElement type, String suffix) {
        String names = Nesting.outward(type).stream()
                .map(outer -> outer.getSimpleName().toString())
                .reduce((inner, outer) -> outer + "_" + inner)
                .orElseThrow();
        return new GeneratedName(Nesting.packageOf(type).getQualifiedName().toString(), names + suffix);
    }
}
