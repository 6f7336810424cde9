package dev.stepwell.samples.recipes;

import java.io.IOException;

/** Stands for any remote call, so that a test can play the other side with a lambda. */
@FunctionalInterface
public interface Api<Q, A> {
    A call(Q request) throws IOException, InterruptedException;
}
