/** The fields of a request, their limits, and its refusal. No API. */
@NullMarked
package nqueens.lab.request;

import org.jspecify.annotations.NullMarked;
