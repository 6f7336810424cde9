package dev.stepwell.processor;

import dev.stepwell.processor.check.Rules;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Tag;
import dev.stepwell.processor.diagnostic.WorkflowProblems;
import dev.stepwell.processor.model.GeneratedName;
import dev.stepwell.processor.model.Nesting;
import dev.stepwell.processor.model.TypeSystem;
import dev.stepwell.processor.model.Unresolved;
import dev.stepwell.processor.model.WorkflowModel;
import dev.stepwell.processor.plan.Planner;
import dev.stepwell.processor.read.Children;
import dev.stepwell.processor.read.WorkflowReader;
import dev.stepwell.processor.write.SourceWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Takes workflows from their annotations to their generated files. One serves one round. */
final class Pipeline {
    private final TypeSystem types;
    private final Children children;
    private final Rules rules;
    private final Planner planner;
    private final SourceWriter writer;
    private final Set<String> sources;
    private final boolean lastRound;

    /** Creates the pipeline; {@code sources} names the top-level classes that this build compiles. */
    Pipeline(
            ProcessingEnvironment environment,
            TypeSystem types,
            Children children,
            Set<String> sources,
            boolean lastRound) {
        this.lastRound = lastRound;
        this.sources = sources;
        this.types = types;
        this.children = children;
        this.rules = new Rules(types);
        this.planner = new Planner(types);
        this.writer = new SourceWriter(environment, StepwellProcessor.class.getName());
    }

    /** Processes a class as far as this round allows. */
    Pass process(TypeElement type, Progress progress) {
        try {
            return run(type, progress);
        } catch (Unresolved e) {
            children.addWaiting(type);
            return new Pass(Progress.WAITING, explain(type, e).stream().toList());
        }
    }

    /** A broken workflow gets a stub, so that the code which uses its flow adds no errors of its own. */
    private Pass run(TypeElement type, Progress progress) {
        List<Problem> problems = new ArrayList<>();
        WorkflowModel workflow = WorkflowReader.read(types, type, progress == Progress.NEW, children, problems);
        problems.addAll(rules.check(workflow));
        boolean broken = problems.stream().anyMatch(problem -> problem.tag().isError()) || workflow.isInDoubt();
        if (progress == Progress.STUBBED && !broken) {
            // A file cannot be written twice, so the stub stands and the build must fail.
            problems.add(WorkflowProblems.changedTooLate(type));
            broken = true;
        }
        children.add(workflow, broken);
        boolean written = progress == Progress.WRITTEN || progress == Progress.STUBBED;
        // A stub from the last round would help nobody, and javac warns of it.
        if (!written && workflow.hasGeneratedClass() && !(broken && lastRound)) {
            Optional<Problem> failure = writer.write(planner.plan(workflow, broken));
            if (failure.isPresent()) {
                problems.add(failure.get());
                // A clash is found again in the last round. A failed write is not, as the file counts as created.
                return new Pass(failure.get().tag() == Tag.NAME_CLASH ? Progress.WAITING : Progress.DONE, problems);
            }
        }
        return new Pass(broken ? Progress.STUBBED : problems.isEmpty() ? Progress.DONE : Progress.WRITTEN, problems);
    }

    /** The compiler reports a missing type itself where a source file names it, but not where a class file does. */
    private Optional<Problem> explain(TypeElement type, Unresolved unresolved) {
        Element user = unresolved.user();
        if (user == null) {
            return Optional.empty();
        }
        if (List.of(unresolved.missing().split("\\."))
                .contains(GeneratedName.ofFlow(type).simpleName())) {
            return Optional.of(WorkflowProblems.ownFlowInStep(type, unresolved.missing()));
        }
        return sources.contains(Nesting.topLevel(user).getQualifiedName().toString())
                ? Optional.empty()
                : Optional.of(WorkflowProblems.unresolvedType(type, unresolved.missing()));
    }

    /** How far a round has taken a class, and what it found. */
    record Pass(Progress progress, List<Problem> problems) {}

    /** How far a class has come. */
    enum Progress {
        NEW,
        /** It has no file yet. */
        WAITING,
        /** Its file is a stub. The last round reads it again, to report on it and to spare its parents its mistakes. */
        STUBBED,
        /** Its file is whole, and the last round has something to report on it. */
        WRITTEN,
        DONE
    }
}
