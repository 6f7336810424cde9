/** The annotations that describe a workflow. */
module dev.stepwell.dsl {
    requires static org.jspecify;

    exports dev.stepwell.dsl;
    exports dev.stepwell.dsl.internal;
}
