package nqueens;

/** A job was refused before it began, as the heap could not hold it. */
public final class NotEnoughMemoryException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final long MEGABYTE = 1 << 20;
    /** Room for the program itself and for the collector to work in. */
    private static final long HEADROOM = 8 * MEGABYTE;

    private final long megabytesNeeded;

    private NotEnoughMemoryException(String job, long megabytesNeeded, long megabytesAllowed) {
        super(job + " needs about " + megabytesNeeded + " MB of heap, and Java may use " + megabytesAllowed + " MB");
        this.megabytesNeeded = megabytesNeeded;
    }

    /** Refuses {@code job} unless the heap can grow to hold so many bytes. */
    public static void require(long bytes, String job) {
        long needed = bytes + bytes / 16 + HEADROOM;
        long allowed = Runtime.getRuntime().maxMemory();
        if (needed > allowed) {
            throw new NotEnoughMemoryException(job, needed / MEGABYTE + 1, allowed / MEGABYTE);
        }
    }

    /** A heap size that will do, as {@code -Xmx} counts megabytes. */
    public long megabytesNeeded() {
        return megabytesNeeded;
    }
}
