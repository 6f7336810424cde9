/** The JSON form of what crosses the seam between the engine and a durable host. It is for hosts, not for users. */
@NullMarked
package dev.stepwell.json.seam;

import org.jspecify.annotations.NullMarked;
