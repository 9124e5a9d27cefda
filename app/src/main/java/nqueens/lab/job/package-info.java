/** The work that the lab does for each route. No API. */
@NullMarked
package nqueens.lab.job;

import org.jspecify.annotations.NullMarked;
