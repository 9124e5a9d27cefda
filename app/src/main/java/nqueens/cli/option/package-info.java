/** The groups of flags that commands share, and what their values stand for. No API. */
@NullMarked
package nqueens.cli.option;

import org.jspecify.annotations.NullMarked;
