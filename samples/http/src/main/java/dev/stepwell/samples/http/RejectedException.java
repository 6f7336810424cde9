package dev.stepwell.samples.http;

import java.io.IOException;

/** The service refuses the request itself, so sending it again would not help. */
public final class RejectedException extends IOException {
    private static final long serialVersionUID = 1;

    public RejectedException(String message) {
        super(message);
    }
}
