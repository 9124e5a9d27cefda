/** The state that several searches keep. No API. */
@NullMarked
package nqueens.search.internal;

import org.jspecify.annotations.NullMarked;
