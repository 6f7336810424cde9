package dev.stepwell.samples.spring;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Stands in for a bank: it always refuses the account {@code closed}, and each transfer to {@code busy} once. */
@Component
class SimulatedBank implements Bank {
    private final Set<String> refusedOnce = ConcurrentHashMap.newKeySet();

    @Override
    public void transfer(String reference, Payment payment) throws IOException {
        String account = payment.account();
        if (account.equals("closed") || (account.equals("busy") && refusedOnce.add(reference))) {
            throw new IOException("the bank refused the transfer");
        }
    }
}
