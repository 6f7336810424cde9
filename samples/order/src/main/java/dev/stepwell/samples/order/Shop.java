package dev.stepwell.samples.order;

import dev.stepwell.samples.http.LocalServer;
import dev.stepwell.samples.http.Reply;
import dev.stepwell.samples.http.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands in for a warehouse, a bank and a carrier. It acts once per idempotency key. The first answer to each charge
 * and refund is lost, and nothing ships to {@link #NOWHERE}.
 */
final class Shop implements LocalServer.Handler {
    static final String NOWHERE = "Atlantis";

    private final Map<String, Reply> answered = new HashMap<>();
    private final List<String> ledger = new ArrayList<>();

    @Override
    public synchronized Reply handle(Request request) {
        Reply earlier = answered.get(request.idempotencyKey());
        if (earlier != null) {
            return earlier;
        }
        String action = request.path().substring(1);
        if (action.equals("ship") && request.body().equals(NOWHERE)) {
            return Reply.of(422, "no carrier goes there");
        }
        ledger.add(action + " " + request.body());
        Reply reply = Reply.ok("#" + ledger.size());
        answered.put(request.idempotencyKey(), reply);
        return action.equals("charge") || action.equals("refund") ? Reply.unavailable() : reply;
    }

    /** Returns all that the shop has done. An entry's id is its position, from #1. */
    synchronized List<String> ledger() {
        return List.copyOf(ledger);
    }
}
