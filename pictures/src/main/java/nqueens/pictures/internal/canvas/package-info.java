/** What every picture is drawn with: SVG, colours, marks, panels and the page around them. No API. */
@NullMarked
package nqueens.pictures.internal.canvas;

import org.jspecify.annotations.NullMarked;
