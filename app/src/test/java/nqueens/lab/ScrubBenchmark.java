package nqueens.lab;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Not a test, and run only by name: it prints how long the page takes to show a position in a long trace. */
class ScrubBenchmark extends InBrowser {
    private static final String SCRUB = """
            async () => {
              const scrubber = document.querySelector('input[type=range]');
              const [work, frames] = [[], []];
              for (let i = 1; i <= 200; i++) {
                const start = performance.now();
                scrubber.value = (i * 61803) % scrubber.max;
                scrubber.dispatchEvent(new Event('input'));
                work.push(performance.now() - start);
                await new Promise(requestAnimationFrame);
                frames.push(performance.now() - start);
              }
              const spread = (times) => [100, 190].map((i) => times.sort((a, b) => a - b)[i].toFixed(1)).join(' / ');
              return `${scrubber.max} positions; median / 95th percentile: script ${spread(work)} ms, frame ${spread(frames)} ms`;
            }""";

    @ParameterizedTest
    @ValueSource(
            strings = {"algorithm=annealing&temperature=1000&cooling=0.999999&n=8&seed=2", "algorithm=backtracking&n=50"
            })
    void scrub(String run) {
        long start = System.nanoTime();
        open("watch?" + run);
        press("End");
        shows(".report", "100000");
        System.out.println(
                run + ": loaded in " + (System.nanoTime() - start) / 1_000_000 + " ms; " + page.evaluate(SCRUB));
    }
}
