package mudra.io.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Source;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    private final List<Note> notes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true", "UTF-32BE,true"})
    void everyUnicodeFormGivesTheSameText(String charset, boolean marked) {
        byte[] bytes = ((marked ? "\uFEFF" : "") + "a é\r\n手\rb").getBytes(Charset.forName(charset));
        assertThat(Text.read(Source.of("f", bytes), Limits.DEFAULT, notes::add)).isEqualTo("a é\n手\nb");
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "0x10", "1f", "1,000.5", "1 2"})
    void whatIsNoPlainNumberIsRefused(String text) {
        assertThat(Numbers.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.1234567,0.123457", "-0.0000001,0", "100,100", "1e-6,0.000001"})
    void numbersAreWrittenPlainly(double number, String text) {
        assertThat(Numbers.format(number)).isEqualTo(text);
    }

    @Test
    void namesAreSharedWithinAJsonFileAndNotKeptAfterIt() {
        String text = "[{\"name\": 1}, {\"name\": 2}]";
        List<String> first = names(Json.parse("f", text));
        assertThat(first.get(1)).isSameAs(first.get(0));
        assertThat(names(Json.parse("f", text)).get(0)).isEqualTo("name").isNotSameAs(first.get(0));
    }

    private static List<String> names(JsonValue list) {
        return list.items().stream()
                .flatMap(item -> item.fields().keySet().stream())
                .toList();
    }

    @Test
    void coloursPutTheAlphaFirst() {
        assertThat(Stream.of("#F2C9A5", " f2c9a580", "#1aF", "None")
                        .map(text -> Colors.parse(text).orElseThrow()))
                .containsExactly(0xFFF2C9A5, 0x80F2C9A5, 0xFF11AAFF, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ti\"me,x", "time\",x", "\"x,time,y\",z"})
    void aKeyColumnThatQuotesHideIsRefused(String header) {
        Source file = Source.of("f", (header + "\n1,2\n").getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> Table.read(file, Set.of("time"), Limits.DEFAULT, notes::add))
                .isInstanceOf(MudraException.class)
                .hasMessageContainingAll("f:1", "quotes in the header");
    }

    @Test
    void aTablesRowsKnowTheirLinesPastTitlesAndBreaksInCells() {
        Table table = Table.read(
                Source.of("f", "title\nt;x\n1;\"a\nb\"\n\n2\n".getBytes(StandardCharsets.UTF_8)),
                Set.of("t"),
                Limits.DEFAULT,
                notes::add);
        assertThat(table.rows())
                .containsExactly(new Table.Row("f:3", List.of("1", "a\nb")), new Table.Row("f:6", List.of("2", "")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"－１．５", "-๑.๕", "−١٫٥", "–1,5"})
    void numbersMayBeInAnyScript(String text) {
        assertThat(Numbers.parse(text)).hasValue(-1.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "{“t”: 1}|straight double quotes", "{'t': 1}|straight double quotes", "{\"t\": 0,5}|decimal comma",
                        "```json|lines of ```",
                "[\"C:\\Users\"]|/ in place of", "{\\rtf1 x}|rich text", "PK\3\4...[Content_Types].xml|Save it as CSV",
                        "version https://git-lfs.github.com/spec/v1|Git LFS",
                "{\"t\": 1, \"T \": 2}|given twice"
            })
    void theMessageNamesTheSlip(String text, String cause) {
        assertThatThrownBy(
                        () -> Json.read(utf8(text), Limits.DEFAULT, notes::add).allowOnly("t"))
                .hasMessageContaining(cause);
    }

    @Test
    void aFormatIsFoundBehindLongFields() {
        assertThat(Json.formatOf(utf8("{\"comment\": \"" + "x".repeat(9000) + "\", \"format\": \"mudra-body/1\"}")))
                .hasValue("mudra-body");
    }

    private static Source utf8(String text) {
        return Source.of("f", text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void deepJsonIsRefused() {
        assertThatThrownBy(() -> Json.parse("f", "[".repeat(100_000)))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining("nested too deeply");
    }

    @Test
    void aQuoteIsNeverCutInsideACharacter() {
        assertThat(Text.quote("a".repeat(59) + "\uD842\uDFB7")).isEqualTo('"' + "a".repeat(59) + "...\"");
    }
}
