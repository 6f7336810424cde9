package dev.stepwell.samples.spring;

import java.util.List;

/** The input of one run. */
public record Batch(List<Payment> payments) {
    public Batch {
        payments = List.copyOf(payments);
    }
}
