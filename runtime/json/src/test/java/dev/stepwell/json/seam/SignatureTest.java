package dev.stepwell.json.seam;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SignatureTest {
    private static Signature flow(Signature.Step... steps) {
        return new Signature("Job", "In", List.of(steps), Map.of());
    }

    private static Signature.Step step(String name) {
        return new Signature.Step(name, name, "one call", "T", null);
    }

    private static Signature.Step subflow(Signature child) {
        return new Signature.Step("a", "a", "one call", "T", child);
    }

    private static String difference(Signature stored, Signature now) {
        return now.differenceFrom(JsonText.read(JsonText.write(stored), Signature.class))
                .orElse("none");
    }

    @Test
    void eachChangeToTheStepsIsNamed() {
        Signature stored = flow(step("a"), step("b"));
        assertThat(difference(stored, flow(step("a"), step("b"), step("c")))).isEqualTo("none");
        assertThat(difference(stored, flow(step("b"), step("a")))).isEqualTo("step 'b' of Job was moved above 'a'");
        assertThat(difference(stored, flow(step("c"), step("b")))).isEqualTo("step 'a' of Job was replaced by 'c'");
        assertThat(difference(stored, flow(step("b")))).isEqualTo("step 'a' of Job was removed");
        assertThat(difference(stored, flow(new Signature.Step("a", "x", "one call", "T", null))))
                .isEqualTo("the key of step 'a' of Job was 'a' and is now 'x'");
        assertThat(difference(stored, flow(new Signature.Step("a", "a", "an @Until", "T", null))))
                .isEqualTo("step 'a' of Job was one call and is now an @Until");
        assertThat(difference(stored, new Signature("Job", "Other", stored.steps(), Map.of())))
                .isEqualTo("the input of Job was In and is now Other");
    }

    @Test
    void aSubflowMayNotGrow() {
        assertThat(difference(flow(subflow(flow(step("x")))), flow(subflow(flow(step("x"), step("y"))))))
                .isEqualTo("step 'y' was added to the subflow Job");
        assertThat(difference(flow(step("a")), flow(subflow(flow()))))
                .isEqualTo("step 'a' of Job was a plain step and is now a subflow of Job");
    }
}
