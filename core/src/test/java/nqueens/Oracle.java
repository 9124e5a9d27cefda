package nqueens;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The slow and obvious answers, which share no code with the product. */
public final class Oracle {
    private Oracle() {}

    public static long attackingPairs(int[] columns) {
        long pairs = 0;
        for (int i = 0; i < columns.length; i++) {
            for (int j = 0; j < i; j++) {
                pairs += columns[i] == columns[j] || Math.abs(columns[i] - columns[j]) == i - j ? 1 : 0;
            }
        }
        return pairs;
    }

    /** Every solution, in ascending order. */
    public static List<int[]> solutions(int n) {
        List<int[]> found = new ArrayList<>();
        extend(new int[n], 0, found);
        return found;
    }

    private static void extend(int[] columns, int row, List<int[]> found) {
        if (row == columns.length) {
            found.add(columns.clone());
            return;
        }
        for (int column = 0; column < columns.length; column++) {
            boolean safe = true;
            for (int above = 0; above < row && safe; above++) {
                safe = columns[above] != column && Math.abs(columns[above] - column) != row - above;
            }
            if (safe) {
                columns[row] = column;
                extend(columns, row + 1, found);
            }
        }
    }

    public static int[] randomColumns(int n, long seed) {
        return new Random(seed).ints(n, 0, n).toArray();
    }

    /** OEIS A000170. */
    public static long knownCount(int n) {
        return known(n, 1);
    }

    /** OEIS A002562. */
    public static long knownUniqueCount(int n) {
        return known(n, 2);
    }

    private static long known(int n, int column) {
        return Long.parseLong(text("/counts.tsv").lines().toList().get(n).split("\t", -1)[column]);
    }

    public static String text(String resource) {
        return new String(bytes(resource), UTF_8);
    }

    public static byte[] bytes(String resource) {
        try (InputStream bytes = Oracle.class.getResourceAsStream(resource)) {
            return bytes.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
