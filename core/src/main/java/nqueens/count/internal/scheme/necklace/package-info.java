/**
 * The scheme {@code necklace-1}, which reuses counts. No API. {@code nqueens.count.internal.terms} defines Re and Ro.
 *
 * <p>Sliding all of a colour's queens along the board changes none of their attacks. So if we move the last row to the
 * front, the colour that has no queen in that row keeps its count, and only the other must be counted again.
 *
 * <ul>
 *   <li>A <b>necklace</b> is a choice of black's rows, seen as beads on a ring, and a <b>turn</b> moves it on by one.
 *   <li>A set's <b>orbit</b> is its rotations and their mirror images. The least of them, as a number, is its <b>key</b>.
 *   <li>A <b>level</b> is the terms of one class whose Re have one key.
 *   <li>A <b>round</b> takes some necklaces of a level through their turns together. Each position is a <b>step</b>.
 * </ul>
 */
@NullMarked
package nqueens.count.internal.scheme.necklace;

import org.jspecify.annotations.NullMarked;
