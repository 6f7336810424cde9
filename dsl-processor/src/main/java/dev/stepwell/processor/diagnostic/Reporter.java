package dev.stepwell.processor.diagnostic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic;

/** Hands problems to the compiler. */
public final class Reporter {
    private final Messager messager;

    public Reporter(ProcessingEnvironment environment) {
        this.messager = environment.getMessager();
    }

    /** Reports each kind of problem once per site: steps that share a helper or a default find the same mistake. */
    public void report(List<Problem> problems) {
        Set<List<Object>> seen = new HashSet<>();
        for (Problem problem : problems) {
            Site site = problem.site();
            if (seen.add(List.of(problem.tag(), site))) {
                Diagnostic.Kind kind = problem.tag().isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
                messager.printMessage(kind, problem.message(), site.element(), site.annotation(), site.value());
            }
        }
    }
}
