package dev.stepwell.processor;

import dev.stepwell.processor.check.Rules;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.model.WorkflowModel;
import dev.stepwell.processor.plan.Planner;
import dev.stepwell.processor.read.Children;
import dev.stepwell.processor.read.TypeSystem;
import dev.stepwell.processor.read.WorkflowReader;
import dev.stepwell.processor.write.SourceWriter;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Takes workflows from their annotations to their generated files. One serves one round. */
final class Pipeline {
    private final TypeSystem types;
    private final Children children;
    private final Rules rules;
    private final Planner planner;
    private final SourceWriter writer;

    Pipeline(ProcessingEnvironment environment, TypeSystem types, Children children) {
        this.types = types;
        this.children = children;
        this.rules = new Rules(types);
        this.planner = new Planner(types, environment.getElementUtils());
        this.writer = new SourceWriter(environment, StepwellProcessor.class.getName());
    }

    /**
     * Returns the problems of one class, having written its file unless an earlier round did. A broken workflow gets a
     * stub, so that the code which uses its flow adds no errors of its own.
     *
     * @throws Unresolved if the class must wait for another round
     */
    List<Problem> process(TypeElement type, Progress progress) {
        List<Problem> problems = new ArrayList<>();
        WorkflowModel workflow = WorkflowReader.read(types, type, progress == Progress.NEW, children, problems);
        problems.addAll(rules.check(workflow));
        boolean broken = problems.stream().anyMatch(problem -> problem.tag().isError()) || workflow.isInDoubt();
        children.add(workflow, broken);
        if (progress != Progress.WRITTEN && workflow.hasGeneratedClass()) {
            writer.write(planner.plan(workflow, broken)).ifPresent(problems::add);
        }
        return problems;
    }

    /** How far earlier rounds have taken a class. */
    enum Progress {
        NEW,
        /** It uses something that the compiler did not know. */
        WAITING,
        /** Its file is written, and its problems are still to be reported. */
        WRITTEN
    }
}
