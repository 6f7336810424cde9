package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.contenders.HandWritten;
import dev.stepwell.benchmarks.contenders.StepwellNodes;
import dev.stepwell.benchmarks.contenders.WithFailsafe;
import dev.stepwell.benchmarks.contenders.WithResilience4j;
import dev.stepwell.benchmarks.contenders.WithSpring;
import dev.stepwell.benchmarks.contenders.WithSpringRetry;
import dev.stepwell.benchmarks.work.Service;

/** Prints the nanoseconds that this new JVM takes to build a contender's policy and make the first call. */
public final class ColdStart {
    private ColdStart() {}

    /** Takes the contender's name. Nothing here may link a lambda, which would do part of the contender's work. */
    public static void main(String[] args) {
        // Opens every jar, so that a contender's place on the class path does not count.
        ClassLoader.getSystemResource("absent");
        Service service = new Service();
        String text = "hello";
        long began = System.nanoTime();
        int answer = switch (args[0]) {
            case "NODE" -> new StepwellNodes(service).firstCall(text);
            case "JAVA" -> new HandWritten(service).length(text);
            case "RESILIENCE4J" -> new WithResilience4j(service).length(text);
            case "FAILSAFE" -> new WithFailsafe(service).length(text);
            case "SPRING" -> new WithSpring(service).length(text);
            case "SPRING_RETRY" -> new WithSpringRetry(service).length(text);
            default -> throw new IllegalArgumentException(args[0] + " has no cold start");
        };
        long nanos = System.nanoTime() - began;
        if (answer != text.length()) {
            throw new IllegalStateException(args[0] + " answered " + answer);
        }
        System.out.println(nanos);
    }
}
