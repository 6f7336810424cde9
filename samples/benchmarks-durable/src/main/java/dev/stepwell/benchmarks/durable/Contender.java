package dev.stepwell.benchmarks.durable;

/** One way to make calls durable. A call returns its own number at once, so the time is that of recording it. */
interface Contender {
    /** Makes one new run of so many calls in sequence, and returns the sum of their results. */
    long run(int calls) throws Exception;
}
