package nqueens.spark;

/** What {@code spark-submit} runs. This one class is compiled for Java 8, on which Spark 3.5 may run, to say so. */
public final class Driver {
    private static final int LEAST_JAVA = 17;
    private static final int STATUS_OF_A_FAILURE = 4;

    private Driver() {}

    public static void main(String[] args) throws InterruptedException {
        String java = System.getProperty("java.specification.version", "");
        if (Double.parseDouble(java) < LEAST_JAVA) {
            System.err.println(
                    "queens: this job needs Spark 3.5 or newer on Java 17 or newer, and Spark is running on Java "
                            + java + "; set JAVA_HOME for the driver and the executors");
            System.exit(STATUS_OF_A_FAILURE);
        }
        CountJob.run(args);
    }
}
