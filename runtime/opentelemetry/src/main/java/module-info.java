/** OpenTelemetry spans and metrics for Stepwell's runs. */
// OpenTelemetry's jars only name their modules.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.stepwell.opentelemetry {
    requires static org.jspecify;
    requires transitive dev.stepwell.runtime;
    requires transitive io.opentelemetry.api;
    requires io.opentelemetry.context;

    exports dev.stepwell.opentelemetry;
}
