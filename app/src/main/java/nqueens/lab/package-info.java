/** The lab's server. Its routes are in {@code docs/lab.md}; its classes are no API. */
@NullMarked
package nqueens.lab;

import org.jspecify.annotations.NullMarked;
