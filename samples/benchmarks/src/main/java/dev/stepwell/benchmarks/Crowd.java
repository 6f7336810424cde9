package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The other users of a library. Alone in a JVM, a benchmark lets the compiler inline its one function into the
 * library's shared code, which no application sees. So 20 copies of the contender's classes, which are unrelated classes
 * to the JVM, first run through that same code, with successes and failures.
 */
final class Crowd {
    static final int COPIES = 20;

    private static final int ROUNDS = 1_000;
    private static final int ITEMS = 10;

    private record Job(Task task, Input input) {}

    private Crowd() {}

    /** Runs the common workloads and the one about to be timed, in every copy. */
    static void run(Contender contender, Workload timed) throws Exception {
        Set<Workload> workloads = new TreeSet<>(List.of(Workload.CALL, Workload.RETRY, Workload.FLAKY_LOOP, timed));
        workloads.remove(Workload.POOL); // Its calls sleep.
        List<Job> jobs = new ArrayList<>();
        for (Solutions copy : copies(contender)) {
            for (Workload workload : workloads) {
                Task task = copy.task(workload);
                if (task != null) {
                    jobs.add(new Job(task, workload.input(ITEMS)));
                }
            }
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (Job job : jobs) {
                job.task.run(job.input);
            }
        }
    }

    /** Loads the copies. Of Stepwell's, half call flows and half call nodes. */
    static List<Solutions> copies(Contender contender) throws ReflectiveOperationException {
        List<Solutions> copies = new ArrayList<>();
        for (int i = 0; i < COPIES; i++) {
            Contender stepwell = i % 2 == 0 ? Contender.FLOW : Contender.NODE;
            copies.add((contender.isStepwell() ? stepwell : contender).load(new Copier(), new Service()));
        }
        return copies;
    }

    /** Defines the contenders' package anew, and shares everything else. */
    private static final class Copier extends URLClassLoader {
        Copier() {
            super(
                    new URL[] {Crowd.class.getProtectionDomain().getCodeSource().getLocation()},
                    Crowd.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(Contender.PACKAGE)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
