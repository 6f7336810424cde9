/** The README's example. CI also builds it in a project of its own, outside this one. */
@NullMarked
package dev.stepwell.samples.readme;

import org.jspecify.annotations.NullMarked;
