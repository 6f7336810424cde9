package dev.stepwell.samples.spring;

/** An amount that is owed to an account. */
public record Payment(String account, long cents) {
    public Payment {
        if (account == null || account.isBlank() || cents <= 0) {
            throw new IllegalArgumentException("a payment needs an account, and cents above 0");
        }
    }
}
