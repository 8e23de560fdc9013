package mudra.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.testkit.Needs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's commands as they are written. docs/working/architecture.md gives the rules for a page. */
@Timeout(120)
class ManualCommandsTest {
    /** The files that a page asks its reader to bring, and the real ones that stand for them. */
    private static final Map<String, String> READERS_OWN = Map.of(
            "avatar.vrm", "data/rigs/chibi-vrm0.vrm",
            "hello.pose", "data/pose/alphabet/ase/fs-sts6feec7402302644466228e2518ea55ff.pose");

    /** These are only parsed, since they name a folder's pictures. */
    private static final List<String> NEED_OTHER_FILES = List.of("mudra-item/1", "mudra-artwork/1");

    private static final String USUAL_SERVER = "http://127.0.0.1:8080/";
    private static final Pattern CALL =
            Pattern.compile("(?m)(?:^|/|\\$ )mudra ((?:wardrobe |plugin )?[a-z]+)\\b((?:\\\\\n|[^|;#\n])*)");
    private static final Pattern OPTION = Pattern.compile("(?<![\\w-])--?[a-z][a-z-]*");

    private static Desk desk;

    @BeforeAll
    static void open(@TempDir Path scratch) throws IOException {
        desk = new Desk(scratch);
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    @BeforeEach
    void clear() throws IOException {
        desk.clear();
    }

    static Stream<Page> pagesWithCommands() {
        return Page.all().stream().filter(page -> !script(page).isEmpty());
    }

    private static String script(Page page) {
        return page.blocks("sh").stream()
                .filter(Page.Block::runs)
                .map(Page.Block::text)
                .collect(joining());
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void theCommandsRun(Page page) throws IOException {
        String script = script(page);
        assertThat(script)
                .as("%s: put <!-- not run: REASON --> above a block that builds, installs or serves", page)
                .doesNotContainPattern("(?m)^(sudo|apt|brew|git|mvn|npm) |mudra serve");
        provideFor(page, script);
        if (script.contains(USUAL_SERVER)) {
            Needs.program("curl");
            Needs.program("jq");
            try (Served server = Served.in(desk.folder)) {
                run(
                        page,
                        script.replace(USUAL_SERVER, server.link().resolve("/").toString()));
            }
        } else {
            run(page, script);
        }
    }

    private static void provideFor(Page page, String script) throws IOException {
        if (Stream.of("ffmpeg", ".mp4", ".webm", ".mov").anyMatch(script::contains)) {
            Needs.program("ffmpeg");
        }
        for (Map.Entry<String, String> own : READERS_OWN.entrySet()) {
            if (script.contains(own.getKey())) {
                desk.link(own.getKey(), Needs.shared(own.getValue()));
            }
        }
        for (Page.Block block : page.blocks()) {
            if (block.savedAs().isPresent()) {
                Files.writeString(desk.folder.resolve(block.savedAs().get()), block.text());
            }
        }
    }

    private static void run(Page page, String script) {
        Run run = desk.run("set -x\n" + script);
        assertThat(run.exit()).as("%s\n%s", page, run.err()).isZero();
    }

    /** This also covers the blocks that are not run, and commands within a sentence. */
    @Test
    void everyCommandAndOptionExists() {
        Map<String, String> help = new HashMap<>();
        assertSoftly(softly -> Page.all()
                .forEach(page -> Stream.concat(
                                Stream.of("sh", "console")
                                        .flatMap(kind -> page.blocks(kind).stream())
                                        .map(Page.Block::text),
                                page.codeSpans().stream())
                        .flatMap(code -> CALL.matcher(code).results())
                        .forEach(call -> {
                            String usage = help.computeIfAbsent(
                                    call.group(1),
                                    name -> desk.run("./mudra " + name + " --help")
                                            .out());
                            softly.assertThat(usage)
                                    .as("%s: %s", page, call.group())
                                    .contains("mudra " + call.group(1));
                            softly.assertThat(options(usage))
                                    .as("%s: %s", page, call.group())
                                    .containsAll(options(call.group(2)));
                        })));
        assertThat(help).containsKeys("serve", "plugin new");
    }

    private static List<String> options(String text) {
        return OPTION.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The input is missing, so a command that read it first would say that instead. */
    @Test
    void anOutputIsCheckedBeforeAnyInputIsRead() {
        for (String command : List.of("say", "render", "compare --paradigm 1.0 --paradigm 2.0", "batch")) {
            desk.run("./mudra " + command + " missing.srt --size 50000x50000 -o out.gif")
                    .failed(1, "50000x50000", "limit");
        }
        desk.run("./mudra say missing.srt --crf 20 -o out.gif").failed(1, "out.gif", "crf");
        desk.run("./mudra say missing.srt -o mudra/out.json").failed(1, "mudra/out.json", "is in the way");
    }

    @Test
    void theJsonIsValid() throws IOException {
        for (Page page : Page.all()) {
            for (Page.Block block : page.blocks("json")) {
                String format =
                        Judges.JSON.readTree(block.text()).path("format").asText();
                if (!format.isEmpty() && !NEED_OTHER_FILES.contains(format) && block.runs()) {
                    Files.writeString(desk.folder.resolve("shown.json"), block.text());
                    run(page, "./mudra validate shown.json >&2");
                }
            }
        }
    }
}
