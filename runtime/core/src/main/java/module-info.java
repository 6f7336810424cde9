/** The engine that generated flows run on. */
module dev.stepwell.runtime {
    requires static org.jspecify;
    requires transitive dev.stepwell.dsl;

    exports dev.stepwell.runtime;
    exports dev.stepwell.runtime.data;
    exports dev.stepwell.runtime.engine;
    exports dev.stepwell.runtime.local;
    exports dev.stepwell.runtime.plan;
}
