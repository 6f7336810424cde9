package dev.stepwell.processor.read;

import dev.stepwell.dsl.internal.Durations;
import dev.stepwell.dsl.internal.Rate;
import dev.stepwell.dsl.internal.Share;
import dev.stepwell.processor.diagnostic.PolicyProblems;
import dev.stepwell.processor.diagnostic.Problem;
import dev.stepwell.processor.diagnostic.Site;
import dev.stepwell.processor.model.Located;
import dev.stepwell.processor.model.Use;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads numbers, durations and shares. A bad one is reported, and the mildest good one takes its place. */
final class Values {
    private final Reading reading;

    Values(Reading reading) {
        this.reading = reading;
    }

    long atLeast(Use use, String attribute, long least, long otherwise) {
        long value = use.number(attribute).longValue();
        if (value < least) {
            refuse(use, attribute, value, "at least " + least);
            return otherwise;
        }
        return value;
    }

    int count(Use use, String attribute, int least) {
        return (int) atLeast(use, attribute, least, least);
    }

    /** Returns a duration that must be there, or null after a mistake. */
    @Nullable
    Duration duration(Use use, String attribute) {
        return parse(use.text(attribute), Durations::parse, PolicyProblems::badDuration);
    }

    /** Returns a duration above zero that must be there, or null after a mistake. */
    @Nullable
    Duration positive(Use use, String attribute) {
        Duration duration = duration(use, attribute);
        if (duration != null && duration.isZero()) {
            refuse(use, attribute, "zero", "a duration above zero");
            return null;
        }
        return duration;
    }

    @Nullable
    Duration positiveIfSet(Use use, String attribute) {
        return use.stringIfSet(attribute) == null ? null : positive(use, attribute);
    }

    @Nullable
    Share shareIfSet(Use use, String attribute) {
        Located<String> text = use.textIfSet(attribute);
        return text == null ? null : parse(text, Share::parse, PolicyProblems::badShare);
    }

    @Nullable
    Rate rate(Use use) {
        return parse(use.text("value"), Rate::parse, PolicyProblems::badRate);
    }

    void refuse(Use use, String attribute, Object value, String range) {
        reading.report(PolicyProblems.badBound(
                use.site(attribute), attribute.equals("value") ? use.name() : attribute, value, range));
    }

    private <T> @Nullable T parse(Located<String> text, Function<String, T> parser, Complaint complaint) {
        try {
            return parser.apply(text.value());
        } catch (IllegalArgumentException e) {
            reading.report(complaint.about(text.site(), text.value(), String.valueOf(e.getMessage())));
            return null;
        }
    }

    private interface Complaint {
        Problem about(Site site, String text, String reason);
    }
}
