/**
 * What crosses the seam between the engine and its host, as immutable data. It is for hosts, not for users. Each
 * {@code Object} here is a user's value, whose type {@code SiteTypes} gives.
 */
@NullMarked
package dev.stepwell.runtime.data;

import org.jspecify.annotations.NullMarked;
