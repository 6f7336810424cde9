package dev.stepwell.benchmarks;

import dev.stepwell.benchmarks.work.Workload;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes figures as a Markdown table: a row for each workload and size, and a column for each contender. */
final class Table {
    private Table() {}

    static String of(List<Figure> figures) {
        List<Contender> columns =
                figures.stream().map(Figure::contender).distinct().sorted().toList();
        Map<List<Object>, List<Figure>> rows = figures.stream()
                .collect(Collectors.groupingBy(
                        figure -> List.of(figure.workload(), figure.size()), LinkedHashMap::new, Collectors.toList()));

        List<String> head =
                new ArrayList<>(List.of("Workload", "Items", "Fastest peer ÷ Stepwell", "Stepwell ÷ hand-written"));
        columns.forEach(contender -> head.add(contender.title));
        StringBuilder table = new StringBuilder(line(head))
                .append("| --- |")
                .append(" ---: |".repeat(head.size() - 1))
                .append('\n');
        rows.values().forEach(row -> table.append(line(cells(row, columns))));
        return table.toString();
    }

    private static List<String> cells(List<Figure> row, List<Contender> columns) {
        Workload workload = row.get(0).workload();
        int size = row.get(0).size();
        List<String> cells = new ArrayList<>();
        cells.add("`" + Names.of(workload) + "`" + (size == workload.sizes.get(0) ? ": " + workload.description : ""));
        cells.add(String.format(Locale.ROOT, "%,d", size));
        cells.add(ratios(row, Contender::isPeer, (ours, peer) -> ratio(peer, ours)));
        cells.add(ratios(row, Contender.JAVA::equals, Table::ratio));
        for (Contender column : columns) {
            cells.add(fastest(row, column::equals).map(Table::cell).orElse(""));
        }
        return cells;
    }

    /** Compares each of Stepwell's figures in the row with the fastest of the others. */
    private static String ratios(
            List<Figure> row, Predicate<Contender> others, BiFunction<Figure, Figure, String> ratio) {
        return fastest(row, others).filter(other -> !Double.isNaN(other.nanos())).stream()
                .flatMap(other -> row.stream()
                        .filter(figure -> figure.contender().isStepwell())
                        .map(ours -> ratio.apply(ours, other)))
                .collect(Collectors.joining(" / "));
    }

    private static Optional<Figure> fastest(List<Figure> row, Predicate<Contender> among) {
        return row.stream()
                .filter(figure -> among.test(figure.contender()))
                .min(Comparator.comparingDouble(Figure::nanos));
    }

    private static String ratio(Figure above, Figure below) {
        return "**" + rounded(above.nanos() / below.nanos(), 2) + "**"
                + error(Math.hypot(above.error(), below.error()));
    }

    private static String cell(Figure figure) {
        List<String> parts = new ArrayList<>();
        if (!Double.isNaN(figure.nanos())) {
            parts.add(scaled(figure.nanos(), "ns", "µs", "ms") + error(figure.error()));
        }
        if (!Double.isNaN(figure.bytes())) {
            // JMH's own few allocations come to a small fraction of a byte for each call.
            parts.add(scaled(Math.round(figure.bytes() * 10) / 10.0, "B", "kB", "MB"));
        }
        return String.join(", ", parts);
    }

    private static String scaled(double value, String... units) {
        int unit = 0;
        while (unit < units.length - 1 && value >= Math.pow(1000, unit + 1)) {
            unit++;
        }
        return rounded(value / Math.pow(1000, unit), 3) + " " + units[unit];
    }

    private static String rounded(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String error(double share) {
        return " ±" + (long) Math.ceil(share * 100) + "%";
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
