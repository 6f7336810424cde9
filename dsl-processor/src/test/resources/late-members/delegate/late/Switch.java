package late;

import dev.stepwell.dsl.Step;

public class Switch {
    interface State {
        boolean isOn();
    }

    @lombok.experimental.Delegate
    State state;

    @Step(when = "isOn")
    int one() {
        return 1;
    }
}
