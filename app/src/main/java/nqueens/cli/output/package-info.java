/** The streams, files, reports and exit statuses that commands answer with. No API. */
@NullMarked
package nqueens.cli.output;

import org.jspecify.annotations.NullMarked;
