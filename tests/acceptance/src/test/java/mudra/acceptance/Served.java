package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mudra.testkit.Needs;

/** A running {@code mudra serve} on a free loopback port. It saves into {@code signs} and {@code looks} of its folder. */
record Served(Process process, URI link) implements AutoCloseable {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    static Served in(Path folder, String... arguments) throws IOException {
        return withJavaOptions("", folder, arguments);
    }

    static Served withJavaOptions(String options, Path folder, String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Needs.root().resolve("mudra").toString(), "serve", "--port=0"));
        command.addAll(List.of(arguments));
        Path log = folder.resolve("server.log");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(log.toFile());
        builder.environment()
                .putAll(Map.of(
                        "MUDRA_BUILD",
                        "never",
                        "MUDRA_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1 " + options,
                        "MUDRA_TOKEN",
                        ""));
        Process process = builder.start();
        String link = process.inputReader(StandardCharsets.UTF_8).readLine();
        if (link == null) {
            throw new AssertionError("the server did not start: " + Files.readString(log));
        }
        return new Served(process, URI.create(link));
    }

    /** One whole response. */
    record Answer(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        byte[] bytes() {
            return response.body();
        }

        String text() {
            return new String(bytes(), StandardCharsets.UTF_8);
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        /** Checks for success, and parses the body. */
        JsonNode json() {
            assertThat(status()).as(text()).isBetween(200, 299);
            return parsed();
        }

        /** Checks the error form, and returns the detail. */
        String refused(int status) {
            assertThat(status()).as(text()).isEqualTo(status);
            assertThat(header("Content-Type")).isEqualTo("application/problem+json");
            assertThat(parsed().path("status").asInt()).isEqualTo(status);
            assertThat(text()).doesNotContain("Exception", "\\tat ");
            return parsed().required("detail").asText();
        }

        private JsonNode parsed() {
            try {
                return Judges.JSON.readTree(bytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Takes a route below {@code /api/}, or a path from the root. */
    HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(link.resolve("/api/").resolve(route));
    }

    Answer get(String route) {
        return send(request(route));
    }

    Answer send(String method, String route, String body) {
        return send(method, route, body.getBytes(StandardCharsets.UTF_8));
    }

    Answer send(String method, String route, byte[] body) {
        return send(request(route).method(method, HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    Answer send(HttpRequest.Builder request) {
        try {
            return new Answer(CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
