package dev.stepwell.processor.plan;

import java.util.Map;

/**
 * The values that a node's hooks receive as one parameter: none, one as it is, or several in a record.
 *
 * @param record the record's simple name, which is used only for several values
 * @param variable the parameter's name
 * @param slots the values, by what tells them apart
 */
public record Bundle(String record, String variable, Map<String, Slot> slots) {
    public boolean isRecord() {
        return slots.size() > 1;
    }
}
