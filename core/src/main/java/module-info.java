/** Boards, searches, counts, puzzles, experiments and notations. Start at {@link nqueens.Queens}. */
@SuppressWarnings("module") // nqueens.pictures is built later
module nqueens {
    requires jdk.management;
    requires static com.fasterxml.jackson.core; // the jar holds its own copy, under another name
    requires static de.siegmar.fastcsv; // the same
    requires static jdk.incubator.vector;
    requires static org.jspecify;

    exports nqueens;
    exports nqueens.count;
    exports nqueens.estimate;
    exports nqueens.experiment;
    exports nqueens.notation;
    exports nqueens.search;
    exports nqueens.internal.files to
            nqueens.pictures;
    exports nqueens.internal.threads to
            nqueens.pictures;
    exports nqueens.internal.words to
            nqueens.pictures;
}
