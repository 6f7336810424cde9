package dev.stepwell.conformance.suite;

/** Everything that can be put on one step, as the source text that it takes. */
enum Feature {
    LOOP("@Loop(items = \"items\")"),
    CONCURRENT_LOOP("@Loop(items = \"items\", concurrency = 2)"),
    WHILE(
            "@While(value = \"more\", from = \"start\")",
            "boolean more(String value, @Index int index) { return index < 2; }"),
    UNTIL("@Until(\"done\")", "boolean done(String value, @Index int index) { return index == 1; }"),
    RETRY("@Retry(max = 1)"),
    TIMEOUT("@Timeout(\"1m\")"),
    FALLBACK("@Fallback(\"spare\")", "String spare(Exception error) { return null; }"),
    UNDO("@Undo(\"undo\")", "void undo(String value) throws Exception { world.call(\"undo\"); }"),
    RATE_LIMIT("@RateLimit(\"1/h\")"),
    BREAKER("@CircuitBreaker(failures = 2, coolDown = \"9d\")"),
    SUBFLOW("@Subflow(Child.class)"),
    ASYNC(""),
    WHEN("when = \"wanted\"", "boolean wanted(boolean flag) { return flag; }"),
    OPTIONAL("optional = true"),
    ALWAYS("always = true"),
    PARALLEL("parallel = \"group\"");

    final String text;
    final String helper;

    Feature(String text) {
        this(text, "");
    }

    Feature(String text, String helper) {
        this.helper = helper;
        this.text = text;
    }
}
