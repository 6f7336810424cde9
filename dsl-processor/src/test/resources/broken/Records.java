package broken;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;

/** Each record stands on the line of its class, which is where Eclipse's compiler shows its error. */
interface Records {
    @Step
    void one();

    interface Marker { record Renamed(@Key("other") String name) {} } // expect: stray-annotation

    interface Policy { record Retried(@Retry String name) {} } // expect: stray-annotation

    interface Compact { record Checked(@Key("other") String name) { public Checked {} } } // expect: stray-annotation
}
