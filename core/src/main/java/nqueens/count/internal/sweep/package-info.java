/**
 * Counts one colour of many terms at once. No API.
 *
 * <p>A colour's squares make two sub-boards, one on the even rows and one on the odd. Its count is the number of pairs of
 * placements, one from each, that share no diagonal. To <b>sweep</b> is to test all those pairs.
 *
 * <ul>
 *   <li>A <b>group</b> is the placements that use one set of rows and one set of columns.
 *   <li>A <b>sheet</b> holds placements on even rows, one bit for each, so that one vector operation tests hundreds. Each
 *       byte of it is a <b>lane</b>, and holds placements of one group.
 *   <li>A <b>strip</b> holds the placements on odd rows, the <b>partners</b>, which meet a sheet one after another.
 *   <li>A <b>label</b> names diagonals that all of a sheet's placements use. The partners that avoid them are its
 *       <b>queue</b>, and only those need be tested.
 *   <li>A <b>tally</b> has a <b>cell</b> for each two groups: the number of their pairs that are at peace.
 * </ul>
 */
@NullMarked
package nqueens.count.internal.sweep;

import org.jspecify.annotations.NullMarked;
