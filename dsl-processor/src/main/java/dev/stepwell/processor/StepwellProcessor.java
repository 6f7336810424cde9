package dev.stepwell.processor;

import com.google.auto.service.AutoService;
import dev.stepwell.dsl.Step;
import dev.stepwell.processor.Pipeline.Progress;
import dev.stepwell.processor.diagnostic.Reporter;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.read.AnnotatedClasses;
import dev.stepwell.processor.read.Children;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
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
        AnnotatedClasses.in(round, annotations).forEach(type -> classes.putIfAbsent(type, Progress.NEW));
        if (classes.isEmpty()) {
            return false;
        }
        Reporter reporter = new Reporter(processingEnv);
        if (!types.hasRuntime()) {
            TypeElement first = classes.keySet().iterator().next();
            reporter.report(first, List.of(WorkflowProblems.missingRuntime(first)));
            return false;
        }
        Children children = new Children(types, classes.keySet(), round.processingOver());
        Pipeline pipeline = new Pipeline(processingEnv, types, children, sources, round.processingOver());
        for (TypeElement type : children.readingOrder()) {
            Pipeline.Pass pass = pipeline.process(type, classes.getOrDefault(type, Progress.NEW));
            if (round.processingOver() || pass.progress() == Progress.DONE) {
                // An earlier error would end the rounds, with every use of a generated class still unresolved.
                reporter.report(type, pass.problems());
            } else {
                unfinished.put(nameOf(type), pass.progress());
            }
        }
        return false;
    }

    private static String nameOf(TypeElement type) {
        return type.getQualifiedName().toString();
    }
}
