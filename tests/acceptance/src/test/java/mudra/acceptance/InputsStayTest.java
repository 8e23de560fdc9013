package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command writes over a file that it reads. */
class InputsStayTest {
    private static final String SMALL = " --size 32x32 --fps 2";
    private static Desk desk;

    @BeforeAll
    static void layOutInputs(@TempDir Path scratch) throws IOException {
        desk = new Desk(scratch);
        desk.clear();
        String clip = "{'format': 'mudra-clip/1', 'keys': [{'t': 0.5, 'values': {'h_yaw': 0.1}}]%s}";
        write("a.json", clip.formatted(", 'marks': [{'label': '=ŻÓŁW', 'start': 0, 'end': 0.5}]"));
        write("face.json", clip.formatted(""));
        write("lex/one.json", clip.formatted(""));
        write("lex/two.csv", "t,h_yaw\n0.5,0.2\n");
        write("index.csv", "path,glosses\nlex/one.json,ONE\nlex/two.csv,TWO\n");
        write("cues.srt", "1\n00:00:00,000 --> 00:00:02,000\nHELLO\n");
        write("handshapes.json", "{'format': 'mudra-handshapes/1', 'shapes': {'mine': {'like': 'fist'}}}");
        write("shaped.json", "{'format': 'mudra-clip/1', 'keys': [{'t': 0.5, 'hand': {'r': 'mine'}}]}");
        write("look.json", "{'format': 'mudra-look/1', 'wear': ['./hat']}");
        write(
                "hat/item.json",
                "{'format': 'mudra-item/1', 'slots': ['hat'], 'meshes': [{'name': 'hat', 'bone': 'head', 'depth': 620, 'layers': ['felt']}]}");
        write("hat/art/layers.json", "{'format': 'mudra-artwork/1', 'layers': {'felt': {'image': 'f1.png'}}}");
        write("talk.mp4", "footage");
        desk.run("""
                mudra render a.json --at 0 --size 32x32 -o hat/art/f1.png
                ln -s a.json soft.json
                ln a.json hard.json
                ln -s lex linked
                ln hat/art/f1.png sheet.atlas.png
                """).succeeded();
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    private static void write(String name, String text) throws IOException {
        Path file = desk.folder.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.writeString(file, text.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.json          | convert a.json -o lex/../a.json
            a.json          | convert a.json -o $PWD/a.json
            a.json          | convert soft.json -o a.json
            hard.json       | convert a.json -o hard.json
            a.json          | migrate a.json --to 2.1 -o a.json
            face.json       | convert a.json --face face.json -o face.json
            handshapes.json | convert shaped.json -o handshapes.json
            cues.srt        | say cues.srt -o cues.srt
            cues.srt        | say cues.srt --captions-file ./cues.srt -o never.gif
            lex/two.csv     | say ONE --lexicon lex -o linked/two.csv
            lex/two.csv     | say ONE --lexicon index.csv -o lex/two.csv
            index.csv       | say ONE --lexicon index.csv -o index.csv
            look.json       | convert a.json --look look.json -o look.json
            hat/item.json   | convert a.json --look look.json -o hat/item.json
            hat/art/f1.png  | render a.json --look look.json --at 0 -o hat/art/f1.png
            hat/art/f1.png  | render a.json --look look.json -o hat/art/f%d.png
            sheet.atlas.png | render a.json --look look.json -o sheet.atlas.json
            hat/art/f1.png  | recolor hat/art/f1.png --from white,black --to black,white -o hat/art/f1.png
            talk.mp4        | render a.json --audio talk.mp4 -o talk.mp4
            talk.mp4        | render a.json --over talk.mp4 -o ./talk.mp4
            """)
    void anOutputThatIsAnInputIsRefused(String input, String command) throws IOException {
        byte[] before = Files.readAllBytes(desk.folder.resolve(input));

        Run run = desk.run("mudra " + command);

        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        assertThat(run.err()).contains("would replace an input");
        assertThat(desk.folder.resolve(input)).hasBinaryContent(before);
        assertThat(desk.folder.toFile().list()).doesNotContain("never.gif", "sheet.atlas.json");
    }

    @Test
    void anEarlierOutputAmongTheInputsIsReplaced() {
        for (int run = 0; run < 2; run++) {
            desk.run("mudra say ONE --lexicon lex -o lex/said.gif" + SMALL).succeeded();
            desk.run("mudra wardrobe import hat/art/f1.png --slot hat -o cap").succeeded();
            desk.run("mkdir -p own; cp a.json own; mudra batch own -o own --format atlas.json --size 32x32 --fps "
                            + (run + 1))
                    .succeeded();
        }
    }

    @Test
    void anImportKeepsTheEarlierArtworkThatItReads() {
        Run run = desk.run("""
                mudra wardrobe import hat/art/f1.png --slot hat -o again
                art=$(ls again/art/*.png | head -1)
                mudra wardrobe import "$art" --slot hat -o again
                test -f "$art"
                """);

        assertThat(run.exit()).as(run.err()).isZero();
    }

    @Test
    void aBatchKeepsFootageAndAReportThatIsItsManifest() throws IOException {
        write("school/a.mp4", "footage");

        Run filmed = desk.run("mudra batch a.json --format mp4 -o school" + SMALL);
        Run again = desk.run("mudra batch school/report.csv -o school" + SMALL);

        assertThat(filmed.exit()).isEqualTo(1);
        assertThat(filmed.err()).contains("school/a.mp4: no batch wrote this file");
        assertThat(desk.folder.resolve("school/a.mp4")).hasContent("footage");
        assertThat(again.exit()).isEqualTo(1);
        assertThat(again.err()).contains("report.csv: the output would replace an input");
    }

    @Test
    void aBatchNamesTheOutputOfASignThatIsGone() {
        Run run = desk.run("mkdir signs; cp a.json face.json signs; mudra batch signs -o site" + SMALL
                + " >/dev/null; rm signs/face.json; mudra batch signs -o site --json" + SMALL);

        assertThat(run.json().get("gone")).hasToString("[\"face.gif\"]");
        assertThat(desk.folder.resolve("site/face.gif")).exists();
    }

    @Test
    void aMarkIsTextInACsvClipAndReadsBack() {
        desk.run("mudra convert a.json -o marked.csv; mudra convert marked.csv -o back.json")
                .succeeded();

        assertThat(desk.folder.resolve("marked.csv"))
                .content(StandardCharsets.UTF_8)
                .startsWith("\uFEFFt,")
                .contains(",'=ŻÓŁW,");
        assertThat(desk.folder.resolve("back.json"))
                .content(StandardCharsets.UTF_8)
                .contains("\"=ŻÓŁW\"");
    }
}
