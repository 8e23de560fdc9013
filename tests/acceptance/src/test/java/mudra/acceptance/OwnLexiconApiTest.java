package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import mudra.api.base.Notes;
import mudra.io.file.Folders;
import mudra.testkit.Needs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The routes that list, change and publish the saved signs, through a running server. */
class OwnLexiconApiTest {
    private static final String CLIP =
            "{\"format\": \"mudra-clip/1\", \"keys\": [{\"t\": 0, \"hand\": {\"r\": \"fist\"}}]}";

    private static final String FLAT = CLIP.replace("fist", "flat");

    @TempDir
    static Path folder;

    private static Served server;
    private static Path signs;

    @BeforeAll
    static void start() throws IOException {
        signs = folder.resolve("signs");
        server = Served.withJavaOptions(String.join(" ", CoverageAgent.options()), folder);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void empty() throws IOException {
        Folders.delete(signs);
    }

    @Test
    void everyRowOfARealDictionaryPlaysItsOwnFile() throws IOException {
        Path dutch = Needs.shared("data/sigml/dutch");
        List<String> files = Folders.lexiconFiles(dutch, Set.of(), Notes.IGNORED);
        for (String file : files) {
            Files.copy(dutch.resolve(file), Files.createDirectories(signs).resolve(file));
        }
        List<JsonNode> rows =
                server.get("lexicon").json().get("signs").valueStream().toList();
        assertThat(rows).hasSameSizeAs(files);
        assertThat(rows).extracting(OwnLexiconApiTest::address).doesNotHaveDuplicates();
        // A row could be mistaken for another only where files share their gloss.
        Map<String, List<JsonNode>> byGloss = new HashMap<>();
        for (JsonNode row : rows) {
            String gloss = text(row.get("file").asText()).replaceFirst("(?s).*?gloss=\"([^\"]*).*", "$1");
            byGloss.computeIfAbsent(gloss, absent -> new ArrayList<>()).add(row);
        }
        assertThat(byGloss.values().stream().filter(twins -> twins.size() > 1).flatMap(List::stream))
                .hasSizeGreaterThan(54)
                .allSatisfy(row -> assertThat(server.get(address(row)).json().at("/clip/keys"))
                        .isEqualTo(server.send(
                                        "POST",
                                        "read?name=a.sigml",
                                        text(row.get("file").asText()))
                                .json()
                                .at("/clip/keys")));
        assertThat(server.get("sign?gloss=eten")
                        .json()
                        .at("/clip/marks/0/label")
                        .asText())
                .isEqualTo("ETEN");
    }

    @Test
    void addsEachSignOnceAndKeepsWhatAFilesNameSays() {
        String file = sigml(sign("BAD", "hamnosuchshape"), sign("TREE", "hamfist"), sign("TREE", "hamflathand"));
        JsonNode first = add("a.sigml", file);
        assertThat(first.at("/0/failures/0").asText()).startsWith("BAD: ");
        assertThat(add("a.sigml", file).findValues("added")).allMatch(JsonNode::isEmpty);
        assertThat(server.send("POST", "read?name=a.sigml", file)
                        .json()
                        .get("sign")
                        .asInt())
                .isEqualTo(1);
        add("EAT(not).sigml", sigml(sign("EAT", "hamfist")));
        assertThat(server.get("lexicon").json().findValuesAsText("gloss"))
                .containsExactlyInAnyOrder("TREE", "TREE#2", "EAT(not)");
        server.get("sign?gloss=EAT&lexicon=saved").refused(404);
        server.send("POST", "lexicon/add?name=a.sigml&from=x", file).refused(422);
        server.send("POST", "lexicon/add?name=a.txt", "no sign").refused(422);
    }

    @Test
    void aWordIsAGuessUnlessTheUserHasMadeTheChoice() {
        add("a.sigml", sigml(sign("HELLO", "hamfist"), sign("ZORK", "hamfist"), sign("ZORK", "hamflathand")));
        assertThat(post("say", Map.of("text", "HELLO ZORK")).json().findValuesAsText("guess"))
                .singleElement()
                .asString()
                .contains("ZORK#2");
    }

    @Test
    void aCheckFollowsItsSignAmongThoseOfOneGloss() throws IOException {
        write("checked.txt", "# Ours\nOTHER = Cy\n");
        write("A-TREE.sigml", sigml(sign("TREE", "hamfist")));
        write("B-TREE.sigml", sigml(sign("TREE", "hamflathand")));
        post("lexicon/describe", Map.of("id", id("B-TREE"), "checker", " Ana\nRuiz "))
                .json();
        assertThat(text("checked.txt")).isEqualTo("# Ours\nOTHER = Cy\nTREE~2 = Ana Ruiz\n");
        String deletion = post("lexicon/delete", Map.of("ids", List.of(id("A-TREE"))))
                .json()
                .get("id")
                .asText();
        assertThat(text("checked.txt")).endsWith("\nTREE = Ana Ruiz\n");
        assertThat(server.get("lexicon").json().at("/deleted/0/gloss").asText()).isEqualTo("A-TREE");
        post("lexicon/restore", Map.of("id", deletion)).json();
        assertThat(text("checked.txt")).endsWith("Cy\nTREE~2 = Ana Ruiz\n");
        post("lexicon/restore", Map.of("id", deletion)).refused(404);
        post("lexicon/restore", Map.of("id", "../..")).refused(404);
    }

    @Test
    void aReplacedSignIsNoLongerCheckedAndNoLongerHasItsId() {
        server.send("PUT", "sign?gloss=ZORK", CLIP).json();
        String old = id("ZORK");
        post("lexicon/describe", Map.of("id", old, "checker", "Ana")).json();
        post("lexicon/describe", Map.of("id", old, "checker", "a".repeat(201))).refused(422);
        server.send("PUT", "sign?gloss=ZORK", CLIP).refused(409);
        assertThat(text("checked.txt")).isEqualTo("ZORK = Ana\n");
        server.send("PUT", "sign?gloss=ZORK&replace=true", CLIP).json();
        assertThat(text("checked.txt")).isEmpty();
        post("lexicon/describe", Map.of("id", old, "checker", "Ana")).refused(404);

        JsonNode deletion =
                post("lexicon/delete", Map.of("ids", List.of(id("ZORK")))).json();
        server.send("PUT", "sign?gloss=ZORK", CLIP).json();
        post("lexicon/restore", deletion).refused(409);
    }

    @Test
    void aReplacedSignComesBackWithItsCheckAndLosesNeither() {
        String first = server.send("PUT", "sign?gloss=ZORK", CLIP)
                .json()
                .get("version")
                .asText();
        post("lexicon/describe", Map.of("id", id("ZORK"), "checker", "Ana")).json();
        String fist = text("zork.json");
        assertThat(server.send("PUT", "sign?gloss=ZORK&seen=" + first, FLAT).refused(409))
                .contains("of your own", "checked by Ana")
                .doesNotContain("has changed");
        server.send("PUT", "sign?gloss=ZORK&replace=true", "{}").refused(422);
        server.send("PUT", "sign?gloss=ZORK&replace=true", FLAT).json();
        String flat = text("zork.json");
        assertThat(server.send("PUT", "sign?gloss=ZORK&seen=" + first, CLIP).refused(409))
                .contains("has changed since you opened it");
        for (String expected : List.of(fist, flat, fist)) {
            JsonNode deleted = server.get("lexicon").json().get("deleted");
            assertThat(deleted).hasSize(1);
            post("lexicon/restore", Map.of("id", deleted.at("/0/id").asText())).json();
            assertThat(text("zork.json")).isEqualTo(expected);
            assertThat(text("checked.txt")).isEqualTo(expected.equals(fist) ? "ZORK = Ana\n" : "");
        }
    }

    @Test
    void aCorrectionOfABuiltInSignAgreesAndCountsAsThatDid() {
        String give = server.get("sign?gloss=GIVE").json().get("clip").toString();
        server.send("PUT", "sign?gloss=GIVE", give).json();
        assertThat(text("verbs.txt")).isEqualTo("GIVE\n");
        assertThat(words("1-GIVE-2 I-GIVE-YOU").findValuesAsText("lexicon")).containsExactly("saved", "saved");
        JsonNode before = post("say", Map.of("text", "300")).json().get("clip");
        server.send("PUT", "sign?gloss=HUNDRED", FLAT).json();
        assertThat(post("say", Map.of("text", "300")).json().get("clip")).isNotEqualTo(before);
    }

    @Test
    void aCorrectionPlaysUnderAllTheNamesOfTheSignThatItCorrects() throws IOException {
        write("3.sigml", sigml(sign("DRIE_3", "hamfinger2")));
        write("ETEN.sigml", sigml(sign("ETEN", "hamfinger2")));
        write("ETEN_2.sigml", sigml(sign("ETEN_2", "hamfinger23")));
        Path dutch = Files.move(signs, folder.resolve("dutch"));
        try (Served given = Served.withJavaOptions(
                String.join(" ", CoverageAgent.options()), folder, "--lexicon", dutch.toString())) {
            Function<String, JsonNode> say = text ->
                    given.send("POST", "say", "{\"text\": \"" + text + "\"}").json();
            assertThat(given.get("example").json().get("text").asText()).isEqualTo("ETEN");
            assertThat(given.send("POST", "say", "{\"text\": \"Jan\"}").refused(422))
                    .contains("has no letters");
            JsonNode old = say.apply("3").at("/clip/keys");
            JsonNode eten = say.apply("ETEN").at("/clip/keys");
            given.send("PUT", "sign?gloss=DRIE_3&dictionary=dutch", CLIP).json();
            given.send("PUT", "sign?gloss=ZORK&dictionary=dutch", CLIP).json();
            assertThat(given.send("PUT", "sign?gloss=SISTER&language=ase", CLIP).refused(422))
                    .contains("your signs are of the dictionary dutch");
            assertThat(given.send("POST", "say?language=bfi&strict=true", "{\"text\": \"ZORK\"}")
                            .json()
                            .findValuesAsText("how"))
                    .containsExactly("spelled");
            given.send("PUT", "sign?gloss=ETEN_2", CLIP).json();
            JsonNode corrected = say.apply("DRIE_3").at("/clip/keys");
            assertThat(corrected).isNotEqualTo(old);
            assertThat(List.of("3", "drie", "DRIE_3")).allSatisfy(name -> {
                assertThat(say.apply(name).at("/clip/keys")).isEqualTo(corrected);
                assertThat(say.apply(name).findValues("guess")).isEmpty();
            });
            JsonNode id = given.get("lexicon").json().findParents("id").stream()
                    .filter(sign -> sign.path("gloss").asText().equals("DRIE_3"))
                    .findFirst()
                    .orElseThrow()
                    .get("id");
            assertThat(given.send(
                                    "POST",
                                    "lexicon/rename",
                                    "{\"id\": " + id + ", \"gloss\": \"TRIO\", \"check\": true}")
                            .refused(409))
                    .contains("corrects the lexicon's DRIE_3", "may play the lexicon's sign again");
            assertThat(say.apply("ETEN").at("/clip/keys")).isEqualTo(eten);
            assertThat(say.apply("ETEN").findValues("guess")).isEmpty();
            assertThat(given.get("sign?gloss=drie&lexicon=dutch&corrected=true").json())
                    .isEqualTo(given.get("sign?gloss=DRIE_3&lexicon=saved").json());
            // Neither the dictionary nor a correction of it is known to be ASL.
            JsonNode asl = given.send("POST", "say?language=ase&strict=true", "{\"text\": \"3 ETEN ETEN_2\"}")
                    .json();
            assertThat(asl.findValuesAsText("lexicon")).containsOnly("mudra.lexicon");
            given.send("PUT", "lexicon/language", "{\"language\": \"dse\"}").json();
            assertThat(given.send("POST", "say?strict=true", "{\"text\": \"3\"}")
                            .json()
                            .at("/clip/keys"))
                    .isEqualTo(corrected);
        }
    }

    @Test
    void takesOutWhatAnImportAddedAndNothingThatWasChanged() {
        server.send("PUT", "sign?gloss=OWN", CLIP).json();
        String file = sigml(sign("ZA", "hamfist"), sign("ZB", "hamfist"), sign("ZC", "hamfist"), sign("ZD", "hamfist"));
        add("a.sigml&batch=one", file);
        // As after an answer that never arrived.
        assertThat(add("a.sigml&batch=one", file).findValuesAsText("known")).containsOnly("0");
        assertThat(server.get("lexicon/added?batch=one").json().get("count").asInt())
                .isEqualTo(4);
        server.send("PUT", "sign?gloss=ZA&replace=true", CLIP).json();
        post("lexicon/describe", Map.of("id", id("ZB"), "checker", "Ana")).json();
        assertThat(post("lexicon/take-out", Map.of("batch", "one")).json().toString())
                .contains("\"count\":2,\"kept\":2");
        assertThat(server.get("lexicon").json().get("signs").findValuesAsText("gloss"))
                .containsExactlyInAnyOrder("OWN", "ZA", "ZB");
        post("lexicon/take-out", Map.of("batch", "../one")).refused(422);
    }

    @Test
    void asksBeforeASignHidesALetterOrAnotherSign() {
        server.send("PUT", "sign?gloss=ZORK&check=true", CLIP).json();
        assertThat(post("lexicon/rename", Map.of("id", id("ZORK"), "gloss", "B"))
                        .refused(409))
                .contains("the letter");
        server.send("PUT", "sign?gloss=b&check=true", CLIP).refused(409);
        assertThat(server.send("PUT", "sign?gloss=HELLO%232&check=true", CLIP).refused(409))
                .contains("\"HELLO\"");
        String file = sigml(sign("B", "hamfist"), sign("hello(n)#1", "hamfist"), sign("ZORK", "hamfist"));
        assertThat(add("a.sigml&check=true", file).findValues("held").stream().flatMap(JsonNode::valueStream))
                .extracting(JsonNode::asText)
                .containsExactly("B", "hello(n)#1");
        assertThat(words("B HELLO").findValuesAsText("lexicon")).doesNotContain("saved");
        add("a.sigml&check=true&replace=true", file);
        assertThat(words("B HELLO").findValuesAsText("lexicon")).containsOnly("saved");
    }

    @Test
    void aGlossWithANumberKeepsItsForm() throws IOException {
        server.send("PUT", "sign?gloss=ZORK%232", CLIP).json();
        Files.move(signs.resolve("zork-%23_2.json"), signs.resolve("zork-%23-2.json"));
        server.send("PUT", "sign?gloss=ZORK%232", CLIP).refused(409);
        server.send("PUT", "sign?gloss=ZORK%233", CLIP).json();
        assertThat(server.get("lexicon").json().findValuesAsText("gloss")).containsExactly("ZORK#2", "ZORK#3");
    }

    @Test
    void renamesASignOfAnyFormatAndLosesNothingIfThatIsRefused() throws IOException {
        write("verbs.txt", "LEND\n");
        write("LEND#1.sigml", sigml(sign("LEND#1", "hamfist")));
        write("LEND#2.sigml", sigml(sign("LEND#2", "hamflathand")));
        write("many.sigml", sigml(sign("ONE", "hamfist"), sign("TWO", "hamfist")));
        for (String gloss : List.of("lend#2", " ", "a".repeat(300))) {
            post("lexicon/rename", Map.of("id", id("LEND#1"), "gloss", gloss)).refused(422);
        }
        post("lexicon/rename", Map.of("id", id("LEND#1"), "gloss", "LOAN")).json();
        assertThat(text("verbs.txt")).isEqualTo("LEND#2\nLOAN\n");
        post("lexicon/rename", Map.of("id", id("LOAN"), "gloss", "Loan")).json();
        post("lexicon/describe", Map.of("id", id("Loan"), "agreement", "backward"))
                .json();
        assertThat(text("verbs.txt")).isEqualTo("LEND#2\nLoan backward\n");
        assertThat(server.get("lexicon").json().get("deleted").findValuesAsText("gloss"))
                .containsExactly("LEND#1");
        assertThat(post("lexicon/delete", Map.of("ids", List.of(id("ONE")))).refused(422))
                .contains("many.sigml");
    }

    @Test
    void signsOfOneLanguageLeaveTheInstalledOnesOfAnotherUsable() {
        server.send("PUT", "sign?gloss=HELLO", CLIP).json();
        assertThat(server.send("PUT", "sign?gloss=ZORK&language=ase", CLIP).refused(422))
                .contains("state no language");
        server.send("PUT", "lexicon/language", "{\"language\": \"english\"}").refused(422);
        server.send("PUT", "lexicon/language", "{\"language\": \"BFI\"}").json();
        assertThat(server.get("languages").json().get("usual").asText()).isEqualTo("bfi");
        assertThat(post("say", Map.of("text", "HELLO", "language", "ase"))
                        .json()
                        .findValuesAsText("lexicon"))
                .containsExactly("mudra.lexicon");
        server.send("PUT", "sign?gloss=ZORK", CLIP).json();
        assertThat(post("say", Map.of("text", "HELLO ZORK", "language", "ase"))
                        .json()
                        .findValuesAsText("elsewhere"))
                .containsExactly("bfi");
    }

    @Test
    void makesCardsOfSignsATextOrAClip() throws Exception {
        server.send("PUT", "sign?gloss=ZORK", CLIP).json();
        write("TORN.json", "{\"format\": \"mudra-clip/1\", \"keys\": [");
        JsonNode ofSigns =
                finished(post("cards", Map.of("ids", List.of(id("ZORK"), id("TORN")), "layout", "two_sided")));
        assertThat(ofSigns.toString()).contains("done", "TORN.json");
        assertThat(result(ofSigns)).startsWith("%PDF");
        assertThat(result(finished(post("cards", Map.of("text", "ZORK", "style", "line")))))
                .startsWith("%PDF");
        assertThat(result(finished(post("cards", Map.of("clip", Judges.JSON.readTree(CLIP))))))
                .startsWith("%PDF");
        post("cards", Map.of("paper", "a4")).refused(422);
    }

    @Test
    void makesASiteOfNothingOutsideTheFolder() throws Exception {
        Needs.program("ffmpeg");
        post("site", Map.of()).refused(422);
        server.send("PUT", "sign?gloss=ZORK", CLIP).json();
        assertThat(result(finished(post("site", Map.of("title", "Ours")))))
                .contains("index.html")
                .doesNotContain(".mudra-batch");
        Path far = Files.writeString(folder.resolve("far.json"), CLIP);
        Path index = Files.writeString(signs.resolve("index.csv"), "path,glosses\n" + far + ",FAR\n");
        assertThat(finished(post("site", Map.of())).path("error").asText()).contains("holds no file");
        Files.delete(index);
        Files.createSymbolicLink(signs.resolve("far.json"), far);
        assertThat(finished(post("site", Map.of())).get("error").asText()).contains("leads out of the folder");
        assertThat(post("snippet", Map.of("address", "/site", "sign", "\"<b>"))
                        .json()
                        .get("html")
                        .asText())
                .contains("/site/embed.js")
                .doesNotContain("<b>");
        post("snippet", Map.of("address", "/site")).refused(422);
    }

    private static JsonNode finished(Served.Answer started) throws InterruptedException {
        String job = "jobs/" + started.json().get("id").asText();
        ServedPicturesTest.await(
                () -> !server.get(job).json().get("state").asText().matches("queued|running"));
        return server.get(job).json();
    }

    private static String result(JsonNode job) {
        return server.get("jobs/" + job.get("id").asText() + "/result").text();
    }

    private static Served.Answer post(String route, Object body) {
        return server.send("POST", route, Judges.JSON.valueToTree(body).toString());
    }

    private static JsonNode words(String text) {
        return post("say", Map.of("text", text)).json().get("words");
    }

    /** Returns the answers, of which a slow machine gives several. Options may follow the name, as in a query. */
    private static JsonNode add(String name, String file) {
        ArrayNode answers = Judges.JSON.createArrayNode();
        for (int from = 0, total = 1; from < total; ) {
            JsonNode answer = server.send("POST", "lexicon/add?from=" + from + "&name=" + name, file)
                    .json();
            answers.add(answer);
            from = answer.get("next").asInt();
            total = answer.get("total").asInt();
        }
        return answers;
    }

    private static String id(String gloss) {
        return server.get("lexicon")
                .json()
                .get("signs")
                .valueStream()
                .filter(sign -> sign.get("gloss").asText().equals(gloss))
                .findFirst()
                .orElseThrow()
                .get("id")
                .asText();
    }

    private static String address(JsonNode row) {
        return "sign?gloss=" + escape(row.get("gloss").asText()) + "&lexicon="
                + escape(row.get("lexicon").asText()) + "&variant="
                + row.path("variant").asInt(1);
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    private static void write(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(signs).resolve(name), text);
    }

    private static String text(String name) {
        return contentOf(signs.resolve(name).toFile(), StandardCharsets.UTF_8);
    }

    private static String sigml(String... signs) {
        return "<sigml>" + String.join("", signs) + "</sigml>";
    }

    private static String sign(String gloss, String shape) {
        return "<hns_sign gloss=\"" + gloss + "\"><hamnosys_manual><" + shape
                + "/><hamextfingeru/><hampalmd/><hamshoulders/><hammoveo/></hamnosys_manual></hns_sign>";
    }
}
