/** A progress bar and an HTML timeline for Stepwell's runs. */
module dev.stepwell.report {
    requires static org.jspecify;
    requires transitive dev.stepwell.runtime;
    requires com.fasterxml.jackson.core;
    requires me.tongfei.progressbar;

    exports dev.stepwell.report;
}
