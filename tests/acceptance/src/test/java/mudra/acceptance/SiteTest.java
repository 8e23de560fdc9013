package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.batch.BatchOptions;
import mudra.api.draw.View;
import mudra.api.site.SiteOptions;
import mudra.api.site.SiteReport;
import mudra.api.video.FilmOptions;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files of a site. {@code site.test.js} uses one in a browser. */
class SiteTest {
    private static final FilmOptions SMALL =
            SiteOptions.USUAL_FILM.withSize(48, 48).withRate(new FrameRate(4, 1));

    @TempDir
    Path folder;

    private final List<String> notes = new CopyOnWriteArrayList<>();

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private Path clip(String name, String gloss, double yaw) throws IOException {
        return write(
                name,
                "{'format': 'mudra-clip/1', 'keys': [{'t': 0.3, 'values': {'h_yaw': " + yaw
                        + "}}], 'marks': [{'label': '" + gloss + "', 'start': 0, 'end': 0.3}]}");
    }

    private SiteReport site(FilmOptions film, String... inputs) {
        Needs.program("ffmpeg");
        return Stand.MUDRA
                .sites()
                .write(
                        Stream.of(inputs).map(folder::resolve).toList(),
                        folder.resolve("out"),
                        new SiteOptions("<b> & Co", BatchOptions.of(".mp4", film)),
                        2,
                        note -> notes.add(note.toString()),
                        Progress.NONE);
    }

    private SiteReport site(String... inputs) {
        return site(SMALL.withViews(List.of(View.RAISED)), inputs);
    }

    private JsonNode index() throws IOException {
        String script = Files.readString(folder.resolve("out/signs.js"));
        return Judges.JSON.readTree(script.substring(script.indexOf("{\"title\""), script.lastIndexOf(';')));
    }

    private List<String> signs(String... fields) throws IOException {
        return index().get("signs")
                .valueStream()
                .map(sign -> Stream.of(fields)
                        .map(field -> sign.path(field).asText("-"))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private List<String> published() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.resolve("out").relativize(file).toString())
                    .filter(name -> !name.contains(".mudra-batch"))
                    .toList();
        }
    }

    @Test
    void writesASiteAndThenDrawsOnlyWhatChanged() throws IOException {
        clip("in/family/mum.json", "mother(n)#1", 0.1);
        Path zoo = clip("in/zoo.json", "ZOO", 0.2);
        write("in/cut.json", "{'form");
        write("in/family/index.csv", "path,glosses\nmum.json,PARK");

        SiteReport first = site(SMALL, "in");
        assertThat(List.of(first.signs(), first.unchecked(), first.drawn())).containsExactly(2, 2, 6);
        assertThat(first.failures()).singleElement().asString().contains("cut.json");
        assertThat(signs("id", "word", "topic")).containsExactly("family/mum mother 0", "zoo ZOO -");
        assertThat(index().at("/signs/0/names").toString()).contains("mum");
        assertThat(published())
                .contains("index.html", "embed.js", "films/right/family/mum.mp4", "pictures/zoo.png")
                .hasSize(5 + 6);
        assertThat(first.bytes())
                .isEqualTo(published().stream()
                        .mapToLong(
                                name -> folder.resolve("out/" + name).toFile().length())
                        .sum());
        assertThat(Files.readString(folder.resolve("out/index.html"))).contains("<title>&lt;b&gt; &amp; Co</title>");
        assertThat(notes)
                .anyMatch(note -> note.contains("no credit.txt"))
                .anyMatch(note -> note.contains("does not read an index"));

        clip("in/zoo.json", "ZOO", 0.3);
        assertThat(site(SMALL, "in").drawn()).isEqualTo(3);

        Files.delete(zoo);
        assertThat(site("in").drawn()).isZero();
        assertThat(signs("id")).containsExactly("family/mum");
        assertThat(published()).doesNotContain("films/raised/zoo.mp4", "pictures/zoo.png");
        assertThat(notes).anyMatch(note -> note.contains("right") && note.contains("no longer uses this view"));
    }

    @Test
    void anIndexGivesTheSignsAndTheirWords() throws IOException {
        clip("in/places/v1.json", "ZOO", 0.1);
        clip("in/unlisted.json", "DRAFT", 0.2);
        write("take.json", "{'format': 'mudra-clip/1', 'keys': [{'t': 1, 'values': {'h_yaw': 0.9}}, {'t': 4}]}");
        write("in/credit.txt", "Oak School");
        write("in/checked.txt", "PARK = Ana");
        String rows = """
                path,glosses,words,start,end,priority
                places/v1.json,PARK,playground,0,0,1
                ../take.json,PARK,,0,1000,0
                ../take.json,TREE,,1000,3000,0
                """;
        write("in/index.csv", rows + "lost.json,LOST,,0,0,0");

        assertThat(site("in").failures()).singleElement().asString().contains("lost.json");
        assertThat(signs("id", "word", "topic", "checker"))
                .containsExactly("PARK PARK - Ana", "places/PARK PARK 0 -", "TREE TREE - -");
        assertThat(index().at("/signs/1/names").toString()).isEqualTo("[\"playground\"]");
        assertThat(index().get("credits").toString()).isEqualTo("[{\"name\":\"in\",\"text\":\"Oak School\"}]");
        assertThat(notes).isEmpty();
        assertThat(site("in/index.csv").drawn()).isZero();

        write("in/index.csv", rows.replace("1000,3000", "1000,2000"));
        assertThat(site("in").drawn()).isEqualTo(2);

        write("in/index.csv", rows.replace("TREE", "BUSH"));
        site("in");
        assertThat(published()).contains("films/raised/BUSH.mp4").doesNotContain("films/raised/TREE.mp4");
    }

    @Test
    void severalInputsAreTopicsAndASignThatIsLeftOutKeepsItsFiles() throws IOException {
        clip("pets/cat.json", "CAT", 0.1);
        clip("wild_life/cat.json", "CAT", 0.2);

        site("pets", "wild_life");
        assertThat(index().get("topics").toString()).isEqualTo("[\"pets\",\"wild life\"]");
        assertThat(signs("id", "variant", "topic")).containsExactly("cat 1 0", "cat~2 2 1");

        assertThat(site("wild_life").drawn()).isZero();
        assertThat(signs("id", "variant")).containsExactly("cat~2 -");
        assertThat(notes).anyMatch(note -> note.contains("stay here until you delete them: cat.png"));
    }

    @Test
    void carriesEachLexiconsCreditAndCountsALineForOneSign() throws IOException {
        clip("in/alphabet/i.json", "I", 0.1);
        clip("in/people/i.json", "I", 0.2);
        write("in/credit.txt", "\uFEFF# Oak School\r\n\r\nCC BY 4.0\r\n");
        write("in/checked.txt", "# A comment\ni = Ana\nhouse~2 = Ana\nnobody\n");
        String house = "<hns_sign gloss='HOUSE'><hamnosys_manual><hamfist/><hamextfingeru/><hampalmd/><hamchest/>"
                + "</hamnosys_manual></hns_sign>";
        write("in/lent/words.sigml", "<sigml>" + house + house + "</sigml>");
        write("in/lent/Credit.txt", "A lender");

        assertThat(site("in").unchecked()).isEqualTo(2);
        assertThat(signs("id", "checker", "credit"))
                .containsExactly(
                        "lent/words/HOUSE - 1", "lent/words/HOUSE~2 Ana 1", "alphabet/i - 0", "people/i Ana 0");
        assertThat(index().get("credits").findValuesAsText("text"))
                .containsExactly("# Oak School\n\nCC BY 4.0", "A lender");
        assertThat(notes).singleElement().asString().contains("checked.txt, line 4");
    }

    @Test
    void theBuiltInLexiconsSayThatAModelWroteThem() {
        try (Job job = Stand.MUDRA.job(Notes.IGNORED)) {
            assertThat(job.lexicons()).isNotEmpty().allSatisfy(lexicon -> {
                assertThat(lexicon.credit()).contains("model-authored");
                assertThat(lexicon.checkers()).isEmpty();
            });
        }
    }

    @Test
    void refusesBeforeItDraws() throws IOException {
        clip("in/a.json", "A", 0.1);
        write("rows.csv", "input,output\nin/a.json,lesson/a.mp4");
        assertThatThrownBy(() -> site("rows.csv")).hasMessageContaining("picks a format");
        assertThatThrownBy(() -> site(".")).hasMessageContaining("inside its input");
        assertThat(folder.resolve("out")).doesNotExist();

        Path page = write("out/index.html", "<h1>Our school</h1>");
        assertThatThrownBy(() -> site("in")).hasMessageContaining("no site wrote this file");
        assertThat(page).hasContent("<h1>Our school</h1>");
        assertThat(published()).hasSize(1);
    }

    @Test
    void aSnippetKeepsMarkupAsText() {
        assertThat(Stand.MUDRA.sites().snippet("https://signs.example", Map.of("controls", "", "text", "\"><b>")))
                .isEqualTo("<script async src=\"https://signs.example/embed.js\"></script>\n"
                        + "<mudra-sign text=\"&quot;&gt;&lt;b&gt;\" controls></mudra-sign>");
    }
}
