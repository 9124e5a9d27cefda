/** Helpers that this project's packages and modules share. They are no API, and may change in any release. */
@NullMarked
package nqueens.internal;

import org.jspecify.annotations.NullMarked;
