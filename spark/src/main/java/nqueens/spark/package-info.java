/** The count as a Spark job. See {@code docs/clusters.md}; the classes are no API. */
@NullMarked
package nqueens.spark;

import org.jspecify.annotations.NullMarked;
