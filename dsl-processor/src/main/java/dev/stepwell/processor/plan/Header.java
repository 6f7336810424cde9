package dev.stepwell.processor.plan;

import java.util.List;
import java.util.Set;

/**
 * What stands above the members of a generated class.
 *
 * @param marked whether it can carry {@code @Generated}
 * @param suppressions the warnings that the user's own declarations would cause in it
 * @param hiddenNames the classes of {@code java.lang} that it must qualify, as its package has others of those names
 */
public record Header(boolean isPublic, boolean marked, Set<String> suppressions, List<String> hiddenNames) {}
