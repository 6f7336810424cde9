package dev.stepwell.samples.spring;

import java.io.IOException;

/** Moves money. A transfer that repeats a reference has no further effect. */
public interface Bank {
    void transfer(String reference, Payment payment) throws IOException, InterruptedException;
}
