package dev.stepwell.samples.quickstart;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The command line: {@code [--durable] [FILE]}. */
record Arguments(boolean durable, Optional<Path> file) {
    private static final String DURABLE = "--durable";

    /** @throws IllegalArgumentException with the usage */
    static Arguments parse(List<String> args) {
        List<String> files = args.stream().filter(arg -> !arg.equals(DURABLE)).toList();
        if (files.size() > 1 || files.stream().anyMatch(arg -> arg.startsWith("-"))) {
            throw new IllegalArgumentException("expected [" + DURABLE + "] [FILE], but got " + args);
        }
        return new Arguments(args.contains(DURABLE), files.stream().findFirst().map(Path::of));
    }
}
