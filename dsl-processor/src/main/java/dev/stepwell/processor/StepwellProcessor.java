package dev.stepwell.processor;

import com.google.auto.service.AutoService;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.internal.FlowSummary;
import dev.stepwell.processor.Pipeline.Progress;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Reporter;
import dev.stepwell.processor.diagnostic.Tag;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.Unresolved;
import dev.stepwell.processor.read.Children;
import dev.stepwell.processor.read.TypeSystem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Checks every class with Stepwell's annotations, and generates its flow and nodes. */
@AutoService(Processor.class)
public final class StepwellProcessor extends AbstractProcessor {
    /** The classes that need another round, by name: a compiler may replace its elements between rounds. */
    private final Map<String, Progress> unfinished = new LinkedHashMap<>();

    /** The names of the top-level classes that this build compiles from source. */
    private final Set<String> sources = new HashSet<>();

    /** Creates the processor; compilers do. */
    public StepwellProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of(Step.class.getPackageName() + ".*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        TypeSystem types = new TypeSystem(processingEnv.getTypeUtils(), processingEnv.getElementUtils());
        Map<TypeElement, Progress> classes = new LinkedHashMap<>();
        unfinished.forEach((name, progress) -> types.find(name).ifPresent(type -> classes.put(type, progress)));
        unfinished.clear();
        ElementFilter.typesIn(round.getRootElements()).forEach(type -> sources.add(nameOf(type)));
        annotatedClasses(annotations, round).forEach(type -> classes.putIfAbsent(type, Progress.NEW));
        if (!classes.isEmpty()) {
            new Reporter(processingEnv)
                    .report(
                            types.hasRuntime()
                                    ? process(classes, types, round.processingOver())
                                    : List.of(WorkflowProblems.missingRuntime(
                                            classes.keySet().iterator().next())));
        }
        return false;
    }

    /** Returns the problems to report now. An error ends all rounds, so they are held back while any class waits. */
    private List<Problem> process(Map<TypeElement, Progress> classes, TypeSystem types, boolean lastRound) {
        Children children = new Children(types, classes.keySet(), lastRound);
        Pipeline pipeline = new Pipeline(processingEnv, types, children);
        List<Problem> problems = new ArrayList<>();
        for (TypeElement type : children.readingOrder()) {
            try {
                List<Problem> found = pipeline.process(type, classes.getOrDefault(type, Progress.NEW));
                problems.addAll(found);
                if (!found.isEmpty()) {
                    // A file that could not be written is tried again, which finds that problem again.
                    boolean written = found.stream()
                            .noneMatch(problem -> problem.tag() == Tag.CANNOT_WRITE || problem.tag() == Tag.NAME_CLASH);
                    unfinished.put(nameOf(type), written ? Progress.WRITTEN : Progress.WAITING);
                }
            } catch (Unresolved e) {
                children.addWaiting(type);
                unfinished.put(nameOf(type), Progress.WAITING);
                whyUnresolved(type, e).ifPresent(problems::add);
            }
        }
        if (children.anyWaiting() && !lastRound) {
            return List.of();
        }
        unfinished.clear();
        return problems;
    }

    /** The compiler reports a missing type itself where a source file names it, but not where a class file does. */
    private Optional<Problem> whyUnresolved(TypeElement type, Unresolved unresolved) {
        Element user = unresolved.user();
        return user == null || sources.contains(nameOf(Nesting.topLevel(user)))
                ? Optional.empty()
                : Optional.of(WorkflowProblems.unresolvedType(type, unresolved.missing()));
    }

    private static Stream<TypeElement> annotatedClasses(
            Set<? extends TypeElement> annotations, RoundEnvironment round) {
        TypeElement[] ours = annotations.stream()
                .filter(annotation -> !nameOf(annotation).startsWith(FlowSummary.class.getName()))
                .toArray(TypeElement[]::new);
        return ours.length == 0
                ? Stream.empty()
                : round.getElementsAnnotatedWithAny(ours).stream()
                        .map(element -> Nesting.outward(element).get(0));
    }

    private static String nameOf(TypeElement type) {
        return type.getQualifiedName().toString();
    }
}
