package dev.stepwell.processor;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the kinds of slip that a user makes while editing a workflow. */
final class Mutator {
    private static final Pattern MEMBER = Pattern.compile("(?m)(^    @.*\\n)*^    \\w.*[;}]\\n");
    private static final Pattern ANNOTATION = Pattern.compile("@[A-Z]\\w+(\\((?:[^()]|\\([^()]*\\))*\\))?");
    private static final Pattern ATTRIBUTE = Pattern.compile(", \\w+ = (\"[^\"]*\"|[\\w.]+)");
    private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*\"");
    private static final Pattern NUMBER = Pattern.compile("(?<== )[0-9_.]+");
    private static final Pattern NAME = Pattern.compile("(?<=[\\w>] )[a-z]\\w*(?=[,()])");
    private static final Pattern TYPE =
            Pattern.compile("\\b([A-Z][\\w.]*(<[\\w, ]*>)?|int|long|double|boolean|void)(?= [a-z]\\w*[,()]|\\.class)");

    private static final List<String> STRINGS = List.of(
            "\"\"", "\" \"", "\"a.b\"", "\".\"", "\"class\"", "\"0\"", "\"-1s\"", "\"*/\"", "\"99999d\"", "7", "NOPE");
    private static final List<String> NUMBERS = List.of("0", "-1", "1", "2147483647", "\"3\"");
    private static final List<String> NAMES = List.of("steps", "result", "call", "run", "wait", "keys", "x");
    private static final List<String> TYPES = List.of(
            "void",
            "Void",
            "Object",
            "int",
            "Integer",
            "int[]",
            "Nope",
            "java.util.List",
            "java.util.List<?>",
            "java.util.Optional<String>",
            "java.util.stream.Stream<String>",
            "java.util.concurrent.CompletionStage<?>",
            "dev.stepwell.runtime.Outcome<?>",
            "dev.stepwell.runtime.Attempt",
            "Throwable",
            "java.util.List<int>",
            "java.util.Map<String>",
            "Nope[]",
            "<T> T",
            "static int");

    private final SplittableRandom random;

    Mutator(SplittableRandom random) {
        this.random = random;
    }

    /** Returns the source with one slip after its imports. */
    String mutate(String source) {
        int start = source.indexOf("/**");
        String text = source.substring(start);
        return source.substring(0, start)
                + switch (random.nextInt(10)) {
                    case 0 -> replace(text, pick(List.of(MEMBER, ANNOTATION, ATTRIBUTE)), found -> "");
                    case 1 -> swap(text, pick(List.of(MEMBER, ANNOTATION)));
                    case 2 -> swap(text, pick(List.of(STRING, NAME, TYPE)));
                    case 3 -> replace(text, ANNOTATION, found -> found + " " + other(text, ANNOTATION, List.of()));
                    case 4, 5 -> replace(text, STRING, found -> other(text, STRING, STRINGS));
                    case 6 -> replace(text, NUMBER, found -> pick(NUMBERS));
                    case 7 -> replace(text, NAME, found -> other(text, NAME, NAMES));
                    default -> replace(text, TYPE, found -> other(text, TYPE, TYPES));
                };
    }

    private String replace(String text, Pattern pattern, UnaryOperator<String> change) {
        List<MatchResult> matches = pattern.matcher(text).results().toList();
        if (matches.isEmpty()) {
            return text;
        }
        MatchResult match = pick(matches);
        return splice(text, match, change.apply(match.group()));
    }

    private String swap(String text, Pattern pattern) {
        List<MatchResult> matches = pattern.matcher(text).results().toList();
        if (matches.size() < 2) {
            return text;
        }
        int later = 1 + random.nextInt(matches.size() - 1);
        MatchResult first = matches.get(random.nextInt(later));
        MatchResult second = matches.get(later);
        return splice(splice(text, second, first.group()), first, second.group());
    }

    /** Returns another thing of the same kind, from the text or from a list of odd ones. */
    private String other(String text, Pattern pattern, List<String> odd) {
        return pick(Stream.concat(pattern.matcher(text).results().map(MatchResult::group), odd.stream())
                .toList());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String splice(String text, MatchResult match, String replacement) {
        return text.substring(0, match.start()) + replacement + text.substring(match.end());
    }
}
