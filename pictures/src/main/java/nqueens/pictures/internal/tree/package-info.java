/** The tree of a backtracking search: how it is recorded, laid out and animated. No API. */
@NullMarked
package nqueens.pictures.internal.tree;

import org.jspecify.annotations.NullMarked;
