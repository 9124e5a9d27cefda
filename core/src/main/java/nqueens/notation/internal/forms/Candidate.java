package nqueens.notation.internal.forms;

import java.util.List;
import java.util.stream.Stream;
import nqueens.Remark;
import nqueens.Remark.Advice;
import org.jspecify.annotations.Nullable;

/**
 * One way to read a whole block.
 *
 * @param advice the setting that picks it, if a user could want that
 */
public record Candidate(
        Rank rank, String description, @Nullable Advice advice, List<Item> items) {
    /** The table that breaks a tie, best first. No rank depends on whether a board is a solution. */
    public enum Rank {
        /** Lines that are permutations as they stand. */
        CERTAIN,
        /** Lines that are permutations without their first number; n times n 0s and 1s. */
        LIKELY,
        /** What such a text most often means. A block has just one such reading. */
        USUAL,
        /** It is named in a note. */
        POSSIBLE,
        /** It is named only if a puzzle's queens would otherwise attack each other. */
        REMOTE
    }

    static Candidate of(Rank rank, String description, @Nullable Advice advice, long line, Found found) {
        return new Candidate(rank, description, advice, List.of(new Item(line, found, null)));
    }

    /** For a block whose shape leaves no doubt. */
    static List<Candidate> only(long line, Found found) {
        return only(List.of(new Item(line, found, null)));
    }

    static List<Candidate> only(List<Item> items) {
        return items.isEmpty() ? List.of() : List.of(new Candidate(Rank.USUAL, "", null, items));
    }

    /** With notes on its first board. */
    public Candidate noting(List<Remark> notes) {
        Found first = items.get(0).found();
        return first == null || notes.isEmpty()
                ? this
                : new Candidate(
                        rank,
                        description,
                        advice,
                        Stream.concat(
                                        Stream.of(items.get(0).with(first.noting(notes))),
                                        items.stream().skip(1))
                                .toList());
    }

    static List<Candidate> noting(List<Candidate> readings, List<Remark> notes) {
        return notes.isEmpty()
                ? readings
                : readings.stream().map(reading -> reading.noting(notes)).toList();
    }

    static Advice size(int n) {
        return new Advice("size", Integer.toString(n));
    }

    static Advice notation(String name) {
        return new Advice("notation", name);
    }
}
