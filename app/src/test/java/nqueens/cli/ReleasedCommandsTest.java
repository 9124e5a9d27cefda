package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqueens.Recording;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeds, JSON fields and exit statuses are as each release gave them. Never edit a recording to make this pass. */
class ReleasedCommandsTest {
    @TestFactory
    Stream<DynamicTest> everyCommandAnswersAsItDid(@TempDir Path folder) throws IOException {
        return Recording.all("$ ").stream()
                .map(then -> dynamicTest(then.release() + " " + then.question(), () -> {
                    assumeTrue(!then.question().contains("/dev/full") || Files.exists(Path.of("/dev/full")));
                    String files = Files.createDirectories(folder.resolve(then.release()))
                            .toString();
                    List<String> words = List.of(then.question().split(" ", -1));
                    Ran now = Ran.queens(
                            words.get(1),
                            words.stream()
                                    .skip(2)
                                    .map(word -> word.replace("FOLDER", files))
                                    .toArray());
                    then.assertKeptBy(now.out(), now.status());
                }));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board':[0,1],'seconds':1}",
                "{'board':[1,0,2],'seconds':1}",
                "{'board':[1,0]}",
                "{'board':[1,0],'seconds':'1'}",
                "{'queens':[1,0],'seconds':1}"
            })
    void aChangedAnswerIsCaught(String changed) throws IOException {
        Recording then = new Recording("", "", "{\"board\":[1,0],\"seconds\":2}", 0);
        then.assertKeptBy("{\"board\":[1,0],\"seconds\":1,\"added\":1}", 0);
        assertThatThrownBy(() -> then.assertKeptBy(changed.replace('\'', '"'), 0))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> then.assertKeptBy(then.answer(), 3)).isInstanceOf(AssertionError.class);
    }
}
