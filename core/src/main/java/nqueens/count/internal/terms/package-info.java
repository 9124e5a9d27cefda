/**
 * The terms of the colour split. Every scheme that splits the colours uses them. No API.
 *
 * <p>Queens on black squares share no diagonal with queens on white ones. So once we say which rows and columns hold the
 * black queens, the two colours can be counted apart, and the counts multiplied. That product is one <b>term</b>.
 *
 * <ul>
 *   <li><b>Re</b> and <b>Ro</b> are black's even rows and odd rows. <b>Ce</b> and <b>Co</b> are its even columns and odd
 *       columns. White has the others. <b>B</b> and <b>W</b> are the two colours' counts.
 *   <li>A <b>class</b> is all the terms whose Re has one size. In a <b>lopsided</b> class, the <b>fuller</b> colour has
 *       many more queens than the <b>lighter</b>.
 *   <li>Terms that a symmetry of the board makes equal are counted once, with a <b>weight</b>.
 *   <li>A <b>band</b> is some consecutive Re of one class, and a <b>run</b> some consecutive Ro.
 * </ul>
 */
@NullMarked
package nqueens.count.internal.terms;

import org.jspecify.annotations.NullMarked;
