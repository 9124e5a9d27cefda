/** Files that are never left half written, or written by two at once. No API. */
@NullMarked
package nqueens.internal.files;

import org.jspecify.annotations.NullMarked;
