package overloads;

import dev.stepwell.dsl.Step;

/** Java would choose the inherited methods for a boxed number and for a string. */
public class Overloads {
    public static class Base {
        String ofNumber(Object any) {
            return "inherited";
        }

        String ofText(String text) {
            return "inherited";
        }
    }

    public static class Steps extends Base {
        @Step
        int number() {
            return 1;
        }

        @Step
        String ofNumber(int number) {
            return "own";
        }

        @Step
        String ofText(CharSequence ofNumber) {
            return ofNumber + " own";
        }
    }

    public static String run() {
        return new Overloads_StepsFlow(new Steps()).run();
    }
}
