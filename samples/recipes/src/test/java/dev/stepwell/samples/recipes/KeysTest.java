package dev.stepwell.samples.recipes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.runtime.FlowException;
import dev.stepwell.runtime.Reason;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeysTest {
    private final InvoicingFlow flow = new InvoicingFlow(new Invoicing(Map.of("DE", 19)::get));

    @Test
    void keysAreReadByNameAndByPath() {
        var sale = new Invoicing.Sale(new Invoicing.Customer("Acme", "DE"), 200);

        long total = flow.run(sale);
        String letter = flow.tryRun(sale).letter().value();

        assertThat(total).isEqualTo(238);
        assertThat(letter).isEqualTo("Acme owes 238");
    }

    @Test
    void aNullOnAPathFailsTheStep() {
        FlowException failure = assertThrows(FlowException.class, () -> flow.run(new Invoicing.Sale(null, 200)));

        assertThat(failure.reason()).isEqualTo(Reason.BAD_KEY);
        assertThat(failure).hasMessageThat().contains("customer");
    }

    @Test
    void aNodeRunsAlone() {
        var node = new InvoicingFlow.TotalNode(new Invoicing(country -> 0));

        assertThat(node.run(200, 19)).isEqualTo(238);
    }
}
