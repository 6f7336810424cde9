/** A project that Gradle builds. The workflow is {@link dev.stepwell.samples.gradle.Backup}. */
@NullMarked
package dev.stepwell.samples.gradle;

import org.jspecify.annotations.NullMarked;
