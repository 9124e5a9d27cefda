/**
 * Seeded trials of searches over sizes and settings. An {@link nqueens.experiment.Experiment} gives a
 * {@link nqueens.experiment.Summary} for each contender and size, and {@link nqueens.experiment.Tables} and
 * {@link nqueens.experiment.Csv} write them out.
 */
@NullMarked
package nqueens.experiment;

import org.jspecify.annotations.NullMarked;
