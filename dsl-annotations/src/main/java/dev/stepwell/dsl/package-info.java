/**
 * The annotations that turn plain methods into a workflow. Start with {@link dev.stepwell.dsl.Step}.
 *
 * <p>A <b>duration</b> is ISO-8601 ({@code "PT2S"}) or pairs of number and unit ({@code "250ms"}, {@code "1.5s"},
 * {@code "1h30m"}). A <b>share</b> is a count ({@code "10"}) or a percentage of the items, rounded down ({@code "5%"}).
 * A <b>helper</b> is a method of the same class, named by string. All three are checked at build time.
 *
 * <p>Around one call the order is, outermost first: loop, fallback, retry, circuit breaker, rate limit, timeout.
 */
@NullMarked
package dev.stepwell.dsl;

import org.jspecify.annotations.NullMarked;
