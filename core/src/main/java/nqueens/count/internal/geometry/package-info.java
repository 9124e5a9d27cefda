/** Sets of lines, the sub-boards, and the bound on how full a colour can be. No API. */
@NullMarked
package nqueens.count.internal.geometry;

import org.jspecify.annotations.NullMarked;
