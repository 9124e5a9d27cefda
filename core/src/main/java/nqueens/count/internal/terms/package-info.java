/** The terms of the colour split, in classes and bands, and what they cost. Every scheme that splits colours uses them. */
@NullMarked
package nqueens.count.internal.terms;

import org.jspecify.annotations.NullMarked;
