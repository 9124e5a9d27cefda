/** Results and steps, in the words and the JSON that the programs share. No API. */
@NullMarked
package nqueens.present;

import org.jspecify.annotations.NullMarked;
