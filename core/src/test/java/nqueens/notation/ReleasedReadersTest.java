package nqueens.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import nqueens.Oracle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a release read as its writer meant is still read so. Each release's reader is built from the history. */
@Tag("slow")
@Tag("one-jdk")
class ReleasedReadersTest {
    private static final String SOURCES = "core/src/main/java";

    @TempDir
    Path folder;

    /** The least number of texts that a release reads right shows that it really ran. */
    @ParameterizedTest
    @CsvSource({"b4b0837, 1000", "2428fd9, 2500"})
    void whatItReadRightIsStillReadRight(String release, int leastRight) throws Exception {
        List<String> lost = new ArrayList<>();
        int right = 0;
        try (URLClassLoader classes = build(release)) {
            BiFunction<String, String, List<String>> released = readerIn(classes);
            for (Meant meant : everyText()) {
                if (released.apply(meant.job, meant.text).equals(meant.meanings)) {
                    right++;
                    List<String> now = KindsOfTextTest.reader(meant.job)
                            .readAll(meant.text, "")
                            .map(entry -> entry.isReadable()
                                    ? OrdinaryTextsTest.meaning(entry.reading())
                                    : KindsOfTextTest.describe(entry))
                            .toList();
                    if (!now.equals(meant.meanings)) {
                        lost.add(meant + " is now " + now + "\n");
                    }
                }
            }
        }
        assertThat(right).isGreaterThan(leastRight);
        assertThat(lost.stream().limit(12)).as(lost.size() + " texts are lost").isEmpty();
    }

    private record Meant(String job, String text, List<String> meanings) {}

    /** A tie is left out: its twin, which means the other thing, is the same text. */
    private static List<Meant> everyText() {
        Stream<Meant> ordinary = OrdinaryText.all()
                .filter(text -> !text.isTie())
                .map(text -> new Meant(text.job(), text.text(), text.meanings()));
        Stream<Meant> kinds = KindsOfTextTest.cases()
                .map(kind -> Stream.of(kind.get()).map(String.class::cast).toList())
                .map(kind -> new Meant(kind.get(1), kind.get(0), KindsOfTextTest.meanings(kind.get(2))));
        return Stream.concat(ordinary, kinds).toList();
    }

    /** Compiles {@code ReleasedReader.java.txt}, and as much of the release as that uses. */
    private URLClassLoader build(String release) throws IOException, InterruptedException {
        Path archive = folder.resolve("release.zip");
        boolean hasHistory = Files.exists(Path.of(System.getProperty("queens.root"), ".git"))
                && new ProcessBuilder(
                                        "git",
                                        "-C",
                                        System.getProperty("queens.root"),
                                        "archive",
                                        "-o",
                                        archive.toString(),
                                        release,
                                        SOURCES)
                                .start()
                                .waitFor()
                        == 0;
        assertThat(hasHistory || System.getenv("CI") == null)
                .as("CI must have the history")
                .isTrue();
        assumeTrue(hasHistory, "skipped: the history has no commit " + release);
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> files = Files.walk(zip.getPath(SOURCES, "nqueens"))) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        folder.resolve(zip.getPath(SOURCES).relativize(file).toString()));
            }
        }
        Path reader = Files.writeString(folder.resolve("ReleasedReader.java"), Oracle.text("/ReleasedReader.java.txt"));
        URL jackson = JsonFactory.class.getProtectionDomain().getCodeSource().getLocation();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-Xprefer:source",
                        "-encoding",
                        "UTF-8",
                        "-sourcepath",
                        folder.toString(),
                        reader.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL(), jackson}, ClassLoader.getPlatformClassLoader());
    }

    @SuppressWarnings("unchecked")
    private static BiFunction<String, String, List<String>> readerIn(ClassLoader classes)
            throws ReflectiveOperationException {
        return (BiFunction<String, String, List<String>>)
                classes.loadClass("ReleasedReader").getConstructor().newInstance();
    }
}
