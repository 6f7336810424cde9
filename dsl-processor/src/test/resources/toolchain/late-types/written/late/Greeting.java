package late;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Step;

/** A getter that is inherited from a generated class. */
public class Greeting {
    static class Company extends Payer {}

    @Step
    Company company() {
        return new Company();
    }

    @Step
    String text(@Key("company.name") String name) {
        return name;
    }
}
