/** Plain text over HTTP on loopback: the plumbing that the samples share. None of it is particular to Stepwell. */
@NullMarked
package dev.stepwell.samples.http;

import org.jspecify.annotations.NullMarked;
