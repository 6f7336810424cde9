package dev.stepwell.processor.diagnostic;

import dev.stepwell.dsl.internal.PolicyText;
import java.util.Optional;

/** The stated limits of size. Below them, a generated class keeps within those of the JVM and of file systems. */
public enum Limit {
    STEPS("steps in one class", 500, "move some of the steps to a subflow"),
    KEYS_READ("keys read by all steps of a class together", 2_500, "move some of the steps to a subflow"),
    READS_OF_STEP("values read by one step and its helpers", 100, "pass a record that holds several of them"),
    CHILDREN("different subflows in one class", 100, "group some of them in a subflow of their own"),
    SUBFLOW_DEPTH("levels of subflows", 50, "run some of the subflows one after another"),
    PATH("members in one path", 20, "follow part of it in a step above"),
    NAME("characters in the name of a key, group or limiter", 1_000, "shorten it"),
    /** With its separators and the longest nested name, a class file's name then fits the usual 255 bytes. */
    CLASS_NAME(
            "bytes in the names of a flow and one of its nodes together",
            230,
            "shorten the method's name or its class's");

    private final String what;
    private final int most;
    private final String fix;

    Limit(String what, int most, String fix) {
        this.what = what;
        this.most = most;
        this.fix = fix;
    }

    /** Returns what is counted, in the plural. */
    public String what() {
        return what;
    }

    public int most() {
        return most;
    }

    /** Returns the problem if {@code count} is past this limit. */
    public Optional<Problem> check(Site site, long count) {
        return count <= most
                ? Optional.empty()
                : Optional.of(Tag.TOO_LARGE.at(
                        site,
                        "too many " + what + ": " + PolicyText.number(count) + ", and the limit is "
                                + PolicyText.number(most),
                        fix));
    }
}
