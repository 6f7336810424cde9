/** Support-ticket triage. The workflow is {@link dev.stepwell.samples.quickstart.TicketTriage}. */
@NullMarked
package dev.stepwell.samples.quickstart;

import org.jspecify.annotations.NullMarked;
