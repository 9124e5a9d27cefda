package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SessionTest {
    @Test
    void executorsGetTheVectorModuleAndThenTheUsersOptions() {
        assertThat(Session.executorOptions("-Dmine=1"))
                .contains("--add-modules=jdk.incubator.vector", "*Loops::meet", "+UseG1GC")
                .doesNotContain("#", "MaxRAM")
                .endsWith("-Dmine=1");
    }

    @Test
    void aCollectorOfTheUsersOwnIsTheOnlyOne() {
        assertThat(Session.executorOptions("-XX:+UseParallelGC")).doesNotContain("UseG1GC");
    }
}
