package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.Objects;

/** The columns of the tables. */
public enum Contender {
    FLOW("Stepwell flow", "StepwellFlows"),
    NODE("Stepwell node", "StepwellNodes"),
    JAVA("Hand-written", "HandWritten"),
    FLOOR("Floor", "Floor"),
    RESILIENCE4J("Resilience4j", "WithResilience4j"),
    DECORATORS("Resilience4j decorators", "WithResilience4jDecorators"),
    FAILSAFE("Failsafe", "WithFailsafe"),
    SPRING("Spring", "WithSpring"),
    SPRING_RETRY("Spring Retry", "WithSpringRetry"),
    LANGGRAPH4J("LangGraph4j", "WithLangGraph4j");

    static final String PACKAGE = "dev.stepwell.benchmarks.contenders.";

    final String title;
    private final String className;

    Contender(String title, String className) {
        this.title = title;
        this.className = className;
    }

    boolean isStepwell() {
        return this == FLOW || this == NODE;
    }

    boolean isPeer() {
        return !isStepwell() && this != JAVA && this != FLOOR;
    }

    /** Says whether the workload has a figure in this column. */
    boolean enters(Workload workload) throws Exception {
        Workload.Via other = this == FLOW ? Workload.Via.NODE : Workload.Via.FLOW;
        return !(isStepwell() && workload.via == other)
                && load(Contender.class.getClassLoader(), new Service()).task(workload) != null;
    }

    Task task(Workload workload, Service service) throws Exception {
        return Objects.requireNonNull(
                load(Contender.class.getClassLoader(), service).task(workload));
    }

    Solutions load(ClassLoader loader, Service service) throws ReflectiveOperationException {
        return loader.loadClass(PACKAGE + className)
                .asSubclass(Solutions.class)
                .getConstructor(Service.class)
                .newInstance(service);
    }
}
