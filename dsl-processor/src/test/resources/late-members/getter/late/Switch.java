package late;

import dev.stepwell.dsl.Step;

public class Switch {
    @lombok.Getter
    boolean on;

    @Step(when = "isOn")
    int one() {
        return 1;
    }
}
