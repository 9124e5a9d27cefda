/** Seeded trials of searches over sizes and settings. Start at {@link nqueens.experiment.Experiment}. */
@NullMarked
package nqueens.experiment;

import org.jspecify.annotations.NullMarked;
