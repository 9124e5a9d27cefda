/** The charts of an experiment. No API. */
@NullMarked
package nqueens.pictures.internal.chart;

import org.jspecify.annotations.NullMarked;
