package nqueens.cli;

import static nqueens.cli.Ran.queens;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import nqueens.Board;
import nqueens.internal.files.AtomicFile;
import nqueens.pictures.Pictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -o} loses nothing. Descriptors, signals and syncing need a real process: see {@code .ci/launcher-test}. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no modes, and links need a privilege")
class OutputFileTest {
    @TempDir
    Path folder;

    private Path checkpoint(String name) {
        Path file = folder.resolve(name);
        queens("count 9 --part 1/2 --checkpoint", file);
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "merge OTHER",
                "count 9 --part 2/2 --checkpoint OTHER",
                "solve 8",
                "list 8",
                "generate 8",
                "tree 4 --format svg"
            })
    void noCommandReplacesACheckpoint(String command) throws IOException {
        Path kept = checkpoint("a.txt");
        String before = Files.readString(kept);
        Ran ran = queens(command.replace("OTHER", checkpoint("b.txt").toString()), "-o", kept);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("it is a checkpoint").hasLineCount(1);
        assertThat(kept).hasContent(before);
    }

    @Test
    void norDoesTheLibrary() throws IOException {
        Path kept = checkpoint("a.svg");
        Files.writeString(kept, "\ufeff\r\n" + Files.readString(kept) + "damage");
        assertThatThrownBy(() -> new Pictures().board(Board.of(0)).save(kept))
                .hasMessageContaining("it is a checkpoint");
    }

    @Test
    void aCountsOwnNewCheckpointIsKnownThroughLinks() throws IOException {
        Path linked = Files.createSymbolicLink(folder.resolve("linked"), folder);
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling.txt"), Path.of("own.txt"));
        for (Path output : List.of(linked.resolve("own.txt"), dangling)) {
            Ran ran = queens("count 9 --checkpoint", folder.resolve("own.txt"), "-o", output);
            assertThat(ran.status()).isEqualTo(2);
            assertThat(ran.err()).contains("would replace the checkpoint");
        }
    }

    @Test
    void aCheckpointThatAppearsMeanwhileIsKeptAndSoIsTheResult() throws IOException {
        try (AtomicFile file = AtomicFile.of(folder.resolve("late"))) {
            file.stream().write('1');
            List<Path> checkpoints = List.of(checkpoint("late"), checkpoint("late.partial"));
            assertThatThrownBy(file::publish).hasMessageEndingWith("late.partial.partial");
            assertThat(checkpoints)
                    .allSatisfy(kept -> assertThat(kept).content().startsWith("queens-checkpoint"));
        }
        assertThat(folder.resolve("late.partial.partial")).hasContent("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "rwxr-x---"})
    void aFileKeepsItsMode(String mode) throws IOException {
        Path file = Files.setPosixFilePermissions(
                Files.createFile(folder.resolve("private")), PosixFilePermissions.fromString(mode));
        queens("count 8 -o", file);
        assertThat(file).hasContent("92");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
    }

    @Test
    void aLinkStaysALinkThoughItDangles() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("target"));
        for (int n : new int[] {6, 8}) {
            queens("count", n, "-o", link);
            assertThat(link).isSymbolicLink();
        }
        assertThat(folder.resolve("target")).hasContent("92");
        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThat(queens("count 8 -o", circle).err()).contains("go in a circle");
    }

    @Test
    void aCutListNeverGetsTheFullName() {
        Path file = folder.resolve("new.txt");
        assertThat(queens("list 8 --max-steps 200 -o", file).status()).isEqualTo(3);
        assertThat(file).doesNotExist();
        assertThat(folder.resolve("new.txt.partial")).content().hasLineCount(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count 22 --time-limit 0.05",
                "count 9 -a backtracking --max-steps 9",
                "merge PART",
                "solve 9 -a backtracking --max-steps 1"
            })
    void aReportWithNoAnswerMakesAFileButReplacesNone(String words) throws IOException {
        String command = words.replace("PART", checkpoint("part").toString()) + " -o";
        Path file = folder.resolve("c.json");
        assertThat(queens(command, file).status()).isEqualTo(3);
        assertThat(file).content().contains(":null");
        Files.writeString(file, "finished");
        assertThat(queens(command, file).err()).contains("c.json was kept");
        assertThat(file).hasContent("finished");
        assertThat(folder.resolve("c.json.partial")).content().contains(":null");
    }

    @Test
    void aStuckBoardIsAResult() throws IOException {
        Path file = Files.writeString(folder.resolve("stuck.json"), "older");
        assertThat(queens("solve --from 16257483 -a hill-climbing -o", file).status())
                .isEqualTo(3);
        assertThat(file).content().contains("stuck");
    }
}
