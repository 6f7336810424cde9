import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.RateLimit;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Subflow;
import dev.stepwell.dsl.Undo;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes each chart, and beside it the number of its boxes and the texts that its drawing must show. */
public class Charts {
    static final String MARKUP = "a\"b'] --> x[<img src=x> &amp; #35; %%{init}%% `c` **d** _e_ |f|";
    static final String MAGIC = "$$x^2$$ fa:fa-car \\n style x fill:#f00; http://a.b";

    record Order(String customer, List<String> parcels) {}

    record Parcel(String address) {}

    @Workflow(input = Parcel.class)
    static class Shipping {
        @Step
        @Retry(max = 3)
        @Undo("cancel")
        String label(String address) { return ""; }

        void cancel(String label) {}

        @Step("tracking")
        @Until(value = "scanned", max = 30, every = "2s")
        String track(String label) { return ""; }

        boolean scanned(String tracking) { return true; }
    }

    @Workflow(input = Order.class)
    static class Checkout {
        @Step(parallel = "checks")
        int risk(String customer) { return 0; }

        @Step(parallel = "checks")
        int price(List<String> parcels) { return 0; }

        @Step(value = "payment", when = "trusted")
        String invoice(int price) { return ""; }

        @Step(value = "payment", unless = "trusted")
        @Retry(max = 2)
        String charge(int price, String customer) { return ""; }

        boolean trusted(int risk) { return true; }

        @Step("shipments")
        @Loop(items = "parcels", max = 20, concurrency = 4)
        @Subflow(Shipping.class)
        Parcel ship(String parcel, String payment) { return new Parcel(parcel); }

        @Step(always = true)
        void audit(String customer) {}
    }

    record Keys(String subgraph, String __init__) {}

    /** Mermaid's keywords, and what it would take for Markdown, HTML, mathematics, icons or directives. */
    @Workflow(input = Keys.class)
    static class flowchart {
        @Step(parallel = MARKUP)
        String end(String subgraph) { return ""; }

        @Step(parallel = MARKUP)
        String größe_大小(String __init__) { return ""; }

        @Step
        @RateLimit(value = "1/s", name = MAGIC)
        String $$click$$(String end, String größe_大小) { return ""; }

        @Step(when = "_style_")
        String classDef(String $$click$$) { return ""; }

        boolean _style_(String end) { return true; }
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Plan checkout = new Charts_CheckoutFlow(new Checkout(), new Charts_ShippingFlow(new Shipping())).plan();
        write(folder, "checkout", checkout, 12, "Checkout", "Shipping", "when trusted", "payment", "ship", "track");
        Plan awkward = new Charts_flowchartFlow(new flowchart()).plan();
        write(folder, "awkward", awkward, 6, "flowchart", "end", "subgraph", "__init__", "größe_大小", "$$click$$",
                "when _style_", "classDef", MARKUP, MAGIC);
    }

    private static void write(Path folder, String name, Plan plan, int boxes, String... texts) throws IOException {
        System.out.println(plan);
        Files.writeString(folder.resolve(name + ".mmd"), plan.toMermaid());
        Files.writeString(folder.resolve(name + ".txt"), boxes + "\n" + String.join("\n", texts));
    }
}
