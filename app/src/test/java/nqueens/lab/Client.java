package nqueens.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** Asks a lab of the test's own. */
record Client(Lab lab) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int status, List<JsonNode> lines) {
        JsonNode last() {
            return lines.get(lines.size() - 1);
        }
    }

    Answer post(String route, String form) {
        return send(HttpRequest.newBuilder(URI.create(lab.address() + "api/" + route))
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    Answer get(String route) {
        return send(HttpRequest.newBuilder(URI.create(lab.address() + "api/" + route)));
    }

    int running() {
        return get("about").last().get("running").asInt();
    }

    /** Each test's timeout bounds the wait. */
    void awaitRunning(int jobs) throws InterruptedException {
        while (running() != jobs) {
            Thread.sleep(20);
        }
    }

    /** Sends a request as it is typed, and leaves the connection open. */
    Socket open(String line, String headers, String body) throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(lab.address()).getPort());
        String request = line + " HTTP/1.1\r\n" + headers + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    private static Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Answer(
                    response.statusCode(),
                    new ObjectMapper()
                            .readerFor(JsonNode.class)
                            .<JsonNode>readValues(response.body())
                            .readAll());
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }
}
