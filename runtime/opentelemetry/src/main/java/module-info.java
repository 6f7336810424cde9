/** OpenTelemetry spans and metrics for Stepwell's runs. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"
}) // OpenTelemetry's jars only name their modules.
module dev.stepwell.opentelemetry {
    requires static org.jspecify;
    requires transitive dev.stepwell.runtime;
    requires transitive io.opentelemetry.api;
    requires io.opentelemetry.context;

    exports dev.stepwell.opentelemetry;
}
