/** Turns the values of a durable run into JSON and back. */
module dev.stepwell.json {
    requires static org.jspecify;
    requires transitive com.fasterxml.jackson.databind;
    requires transitive dev.stepwell.runtime;
    requires com.fasterxml.jackson.datatype.jdk8;
    requires com.fasterxml.jackson.datatype.jsr310;

    exports dev.stepwell.json;
    exports dev.stepwell.json.seam;

    opens dev.stepwell.json to
            com.fasterxml.jackson.databind;
    opens dev.stepwell.json.seam to
            com.fasterxml.jackson.databind;
}
