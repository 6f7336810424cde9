/** The threads, clocks and shared guards of this process. It is for hosts, not for users. */
@NullMarked
package dev.stepwell.runtime.local;

import org.jspecify.annotations.NullMarked;
