package mudra.acceptance;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import mudra.acceptance.SavedSamples.Sample;
import mudra.acceptance.SavedSamples.Syntax;
import mudra.api.base.MudraException;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every text format, in every form in which people save it, under other names and in other locales. */
@Isolated("sets the default locale")
class SavedFormsTest extends OnStand {
    private record Form(String name, Predicate<Sample> fits, Charset charset, UnaryOperator<String> change) {}

    private static final Predicate<Sample> ANY = in(Syntax.values());
    private static final Predicate<Sample> TABLE = in(Syntax.TABLE);

    /** glTF and SVG are written by programs, and their standards fix the spelling. */
    private static final Predicate<Sample> TYPED = sample -> !sample.name().matches(".*\\.(gltf|svg)");

    private static final Predicate<Sample> JSON = TYPED.and(in(Syntax.JSON));
    private static final Predicate<Sample> XML = TYPED.and(in(Syntax.XML));

    private static final List<Form> FORMS = List.of(
            form("byte-order mark", ANY, text -> "\uFEFF" + text),
            new Form("UTF-16LE", ANY, UTF_16LE, text -> "\uFEFF" + text.replace("\n", "\r\n")),
            new Form("UTF-16BE", ANY, UTF_16BE, text -> "\uFEFF" + text),
            form("CRLF", ANY, text -> text.replace("\n", "\r\n")),
            form("CR", ANY, text -> text.replace('\n', '\r')),
            form("no last line end", ANY, String::stripTrailing),
            form("empty lines round it", ANY, text -> "\n\n" + text + "\n \n"),
            form("stray spaces", ANY, text -> " " + text.replace("\n", " \t\n  ")),
            form("semicolons", TABLE, text -> text.replaceAll("[,\t]", ";").replaceAll("(\\d)\\.(\\d)", "$1,$2")),
            form("tabs", TABLE, text -> text.replace(',', '\t')),
            form("title", TABLE, text -> "My signs, week 3\n\n" + text),
            form("empty rows", TABLE, text -> text.replace("\n", "\n,,\n\n")),
            form("spaces and quotes", TABLE, text -> text.replaceAll("[^,\t\n]+", " \"$0\" ")),
            form("capitals", TABLE, text -> text.toUpperCase(Locale.ROOT)),
            form("fullwidth numbers", TABLE, text -> each(text, "-?\\d+\\.\\d+", SavedFormsTest::wide)),
            form("capital keys", JSON, text -> each(text, "\"\\w+\":", key -> key.toUpperCase(Locale.ROOT))),
            form("spaces in keys", JSON, text -> text.replaceAll("\"(\\w+)\":", "\" $1 \":")),
            form(
                    "capital names",
                    JSON,
                    text -> each(text, "\"(?!nowhere)[a-z][\\w/-]+\"(?!:)", name -> name.toUpperCase(Locale.ROOT))),
            form("spaces in names", JSON, text -> text.replaceAll("\"(?!nowhere)([a-z][\\w/-]+)\"(?!:)", "\" $1 \"")),
            form("no-break spaces", JSON, text -> text.replace(": ", ":\u00A0")),
            form("comments", JSON, text -> "// Mine\n" + text.replace("}]", "},]")),
            form("capital tags", XML, text -> each(text, "</?\\w+", tag -> tag.toUpperCase(Locale.ROOT))));

    @TempDir
    Path folder;

    static List<Sample> samples() {
        return SavedSamples.ALL;
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachFormGivesTheCleanFilesResult(Sample sample) throws IOException {
        String text = sample.text().replace('\'', '"');
        byte[] clean = text.getBytes(UTF_8);
        String expected = read(sample, sample.name(), clean);
        assertThat(expected).contains(sample.shows());

        SoftAssertions softly = new SoftAssertions();
        for (Form form : FORMS) {
            if (form.fits().test(sample)) {
                byte[] saved = form.change().apply(text).getBytes(form.charset());
                softly.assertThat(read(sample, sample.name(), saved))
                        .as(form.name())
                        .isEqualTo(expected);
            }
        }
        for (String name : List.of("no ending", "CAPITALS.TXT", "wrong.pose", "wrong.json", "wrong.csv")) {
            softly.assertThat(read(sample, name, clean)).as(name).isEqualTo(expected);
        }
        Locale usual = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "de-DE", "ar-EG", "th-TH-u-nu-thai")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                softly.assertThat(read(sample, sample.name(), clean)).as(tag).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(usual);
        }
        softly.assertAll();
    }

    private String read(Sample sample, String name, byte[] bytes) throws IOException {
        try {
            return sample.reading().of(stand.job, Files.write(folder.resolve(name), bytes));
        } catch (MudraException | AssertionError e) {
            return "refused: " + e.getMessage();
        }
    }

    private static Predicate<Sample> in(Syntax... syntaxes) {
        return sample -> List.of(syntaxes).contains(sample.syntax());
    }

    private static Form form(String name, Predicate<Sample> fits, UnaryOperator<String> change) {
        return new Form(name, fits, UTF_8, change);
    }

    private static String each(String text, String pattern, UnaryOperator<String> change) {
        return Pattern.compile(pattern).matcher(text).replaceAll(found -> change.apply(found.group()));
    }

    private static String wide(String ascii) {
        return each(ascii, ".", mark -> Character.toString(mark.charAt(0) + 0xFEE0));
    }
}
