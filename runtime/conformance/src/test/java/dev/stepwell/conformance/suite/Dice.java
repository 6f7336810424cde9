package dev.stepwell.conformance.suite;

import dev.stepwell.runtime.Attempt;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A service whose calls fail, are interrupted or answer as a seed decides. The seed also decides how often. */
final class Dice {
    final Service service;

    private final SplittableRandom random;

    Dice(Service service, int seed) {
        this.service = service;
        this.random = new SplittableRandom(seed);
        int failing = List.of(8, 20, 45).get(seed % 3);
        service.onOthers(number -> {
            int roll = random.nextInt(100);
            if (roll < 2) {
                Thread.currentThread().interrupt();
            }
            if (roll > 0 && roll < failing) {
                throw roll == 2 ? new InterruptedException() : new IOException("#" + number);
            }
        });
    }

    /** Makes a call whose name holds all that the method was given. */
    String call(Object... parts) throws Exception {
        return service.call(Stream.of(parts).map(Dice::show).collect(Collectors.joining(" ")));
    }

    String callOrNull(Object... parts) throws Exception {
        String value = call(parts);
        return random.nextInt(4) == 0 ? null : value;
    }

    /** Makes a call that says yes one time in so many. */
    boolean oneIn(int times, Object... parts) throws Exception {
        call(parts);
        return random.nextInt(times) == 0;
    }

    /** Fails most runs, so that there is something to undo. */
    void refuse() throws Exception {
        if (!oneIn(3, "pay")) {
            throw new IOException("refused");
        }
    }

    /** Makes a call that cannot throw, for a step that must get as far as returning. */
    void note(String name) {
        try {
            service.on(name, number -> {});
            service.call(name);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private static String show(Object part) {
        return part instanceof Attempt attempt
                ? attempt + "/" + attempt.number() + "/" + attempt.idempotencyKey() + "/" + attempt.remaining()
                : String.valueOf(part);
    }
}
