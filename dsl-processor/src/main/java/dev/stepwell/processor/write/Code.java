package dev.stepwell.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.stepwell.dsl.internal.PolicyText;
import dev.stepwell.processor.model.KeyModel;
import dev.stepwell.processor.plan.Bundle;
import dev.stepwell.processor.plan.Slot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Small pieces of Java that the writers share. */
final class Code {
    static final CodeBlock NULL = CodeBlock.of("null");

    private Code() {}

    /** Returns expressions with commas between them, where a long line may break. */
    static CodeBlock list(Stream<CodeBlock> expressions) {
        return expressions.collect(CodeBlock.joining(",$W"));
    }

    static CodeBlock names(Stream<String> names) {
        return list(names.map(name -> CodeBlock.of("$N", name)));
    }

    /** Returns a string literal. It stays on one line, whatever the text holds. */
    static CodeBlock string(@Nullable String text) {
        if (text == null) {
            return NULL;
        }
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                literal.append('\\').append(c);
            } else if (c < ' ') {
                literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
            } else {
                literal.append(
                        c < 127 || Character.isLetter(c)
                                ? String.valueOf(c)
                                : String.format(Locale.ROOT, "\\u%04x", (int) c));
            }
        }
        return CodeBlock.of("$L", literal.append('"'));
    }

    static CodeBlock number(long number) {
        String digits = number < 10_000
                ? Long.toString(number)
                : PolicyText.number(number).replace(',', '_');
        return number == Long.MAX_VALUE
                ? CodeBlock.of("$T.MAX_VALUE", Long.class)
                : CodeBlock.of("$L$L", digits, number > Integer.MAX_VALUE ? "L" : "");
    }

    /** Returns a decimal without {@code Double.toString}, whose digits differ between JDKs. */
    static CodeBlock decimal(double number) {
        BigDecimal exact = new BigDecimal(number);
        BigDecimal shortest = IntStream.rangeClosed(1, 17)
                .mapToObj(digits -> exact.round(new MathContext(digits)))
                .filter(rounded -> rounded.doubleValue() == number)
                .findFirst()
                .orElse(exact);
        return CodeBlock.of("$L", number > Integer.MAX_VALUE ? shortest + "d" : shortest.toPlainString());
    }

    /** Returns a duration in the largest unit that it is a whole number of. */
    static CodeBlock duration(@Nullable Duration duration) {
        if (duration == null) {
            return NULL;
        }
        if (duration.isZero()) {
            return CodeBlock.of("$T.ZERO", Duration.class);
        }
        ChronoUnit unit = Stream.of(
                        ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS, ChronoUnit.MILLIS)
                .filter(larger -> duration.toNanos() % larger.getDuration().toNanos() == 0)
                .findFirst()
                .orElse(ChronoUnit.NANOS);
        return CodeBlock.of(
                "$T.of$L($L)", Duration.class, unit.toString(), number(duration.dividedBy(unit.getDuration())));
    }

    /** Returns the call that turns the full read of a key into its plain read. */
    static String plainRead(KeyModel key) {
        if (key.absentBy() != null) {
            return key.shape().isList() ? ".valuesToOptional()" : ".toOptional()";
        }
        return key.shape().isList() ? ".values()" : ".value()";
    }

    /** Returns a bundle made of the values that {@code value} gives for its slots. */
    static CodeBlock pack(Bundle bundle, ClassName node, Function<Slot, CodeBlock> value) {
        CodeBlock values = list(bundle.slots().values().stream().map(value));
        if (bundle.isRecord()) {
            return CodeBlock.of("new $T($L)", node.nestedClass(bundle.record()), values);
        }
        return values.isEmpty() ? NULL : values;
    }

    /** Returns the value of one slot, inside a hook that takes its bundle. */
    static CodeBlock unpack(Bundle bundle, Slot slot) {
        return bundle.isRecord()
                ? CodeBlock.of("$N.$N()", bundle.variable(), slot.name())
                : CodeBlock.of("$N", bundle.variable());
    }

    static MethodSpec.Builder override(String name, TypeName returns) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(returns);
    }

    /** Returns the body of every method of a stub that would run the user's code. */
    static CodeBlock refusal() {
        return CodeBlock.of("throw new $T($S);\n", IllegalStateException.class, "This workflow has compile errors.");
    }
}
