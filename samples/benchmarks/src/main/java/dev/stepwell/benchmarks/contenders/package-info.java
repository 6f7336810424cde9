/** Each contender's code. A timed JVM loads this package 21 times: once to time it, and 20 times as other users. */
@NullMarked
package dev.stepwell.benchmarks.contenders;

import org.jspecify.annotations.NullMarked;
