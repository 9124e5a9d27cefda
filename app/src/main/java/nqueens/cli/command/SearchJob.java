package nqueens.cli.command;

import nqueens.notation.Orientation;
import nqueens.search.Request;

/** What to search, and which way its boards are held. */
record SearchJob(Request request, Orientation by) {
    int size() {
        return request.puzzle().size();
    }
}
