package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One question put to a release, and its answer, as {@code .ci/record-release} wrote them down. */
public record Recording(String release, String question, String answer, int status) {
    private static final Path FOLDER = Path.of(System.getProperty("queens.root"), "app/src/test/resources/released");
    private static final Pattern ENTRY = Pattern.compile("(.+)\n((?:\\| .*\n)*+)status (\\d+)\n");

    /** Times, the machine's doing, and words or pictures for people: these need only keep their type. */
    private static final Set<String> FREE_TO_CHANGE = Set.of(
            "seconds",
            "medianSeconds",
            "estimatedSeconds",
            "estimateInterval",
            "coreHours",
            "secondsLeft",
            "share",
            "kernel",
            "sentence",
            "report",
            "caption",
            "summary",
            "description",
            "expected",
            "error",
            "command",
            "base64",
            "chart",
            "csv",
            "table");

    /** Every release's questions that begin in this way, in the order in which they were put. */
    public static List<Recording> all(String beginning) throws IOException {
        List<Recording> all = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                ENTRY.matcher(Files.readString(file))
                        .results()
                        .filter(entry -> entry.group(1).startsWith(beginning))
                        .map(entry -> new Recording(
                                file.getFileName().toString(),
                                entry.group(1),
                                entry.group(2).replaceAll("(?m)^\\| ", ""),
                                Integer.parseInt(entry.group(3))))
                        .forEach(all::add);
            }
        }
        assertThat(all).isNotEmpty();
        return all;
    }

    /** JSON may have gained fields; any other answer is the same to the letter. */
    public void assertKeptBy(String answerNow, int statusNow) throws IOException {
        assertThat(statusNow).as("the status").isEqualTo(status);
        if (answer.startsWith("{")) {
            assertKept("", folded(answer), folded(answerNow));
        } else {
            assertThat(answerNow).isEqualTo(answer);
        }
    }

    /** The lab cuts an answer into lines by the clock, so traces are joined, and otherwise the last value stands. */
    private static ObjectNode folded(String lines) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode all = mapper.createObjectNode();
        for (ObjectNode line :
                mapper.readerFor(ObjectNode.class).<ObjectNode>readValues(lines).readAll()) {
            if (all.has("trace") && line.has("trace")) {
                ((ArrayNode) all.get("trace")).addAll((ArrayNode) line.remove("trace"));
            }
            all.setAll(line);
        }
        return all;
    }

    private static void assertKept(String path, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field -> assertField(path, field.getKey(), field.getValue(), now.path(field.getKey())));
        } else if (then.isArray() && then.path(0).has("name")) {
            // The lists of algorithms and settings may grow.
            for (JsonNode item : then) {
                JsonNode namesake = now.valueStream()
                        .filter(other -> other.path("name").equals(item.get("name")))
                        .findFirst()
                        .orElse(now.path(-1));
                assertKept(path + "/" + item.get("name").asText(), item, namesake);
            }
        } else if (then.isArray() && then.size() == now.size() && now.isArray()) {
            for (int i = 0; i < then.size(); i++) {
                assertKept(path + "/" + i, then.get(i), now.get(i));
            }
        } else {
            assertThat((Object) now).as(path).isEqualTo(then);
        }
    }

    private static void assertField(String path, String name, JsonNode then, JsonNode now) {
        boolean samplesOfAnEstimate = name.equals("samples") && then.isNumber();
        if (FREE_TO_CHANGE.contains(name) || samplesOfAnEstimate) {
            assertThat(now.getNodeType()).as(path + "/" + name).isEqualTo(then.getNodeType());
        } else {
            assertKept(path + "/" + name, then, now);
        }
    }
}
