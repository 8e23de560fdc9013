package mudra.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextCellsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"=A1", "+x", "-5", "@you", "＝1", "007", "3:30", "$4", "1e5", "MARCH-1", "5 pm", "TRUE", "#N/A"})
    void whatASpreadsheetWouldRunOrConvertGetsAnApostrophe(String text) {
        assertThat(TextCells.escape(text)).isEqualTo("'" + text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"HELLO", "'tis", "dogs'", "THANK-YOU", "MAY", "CAT1", "1.gif", "#3", "'"})
    void otherTextStaysAsItIs(String text) {
        assertThat(TextCells.escape(text)).isEqualTo(text);
        assertThat(TextCells.unescape(text)).isEqualTo(text);
    }

    @Test
    void everyShortTextOfAwkwardCharactersReadsBack() throws IOException {
        List<String> texts = new ArrayList<>(List.of(""));
        for (int i = 0; texts.get(i).length() < 4; i++) {
            for (String next : List.of("'", "=", "1", "a", " ", ";", ",", "\"", "\t", "\n")) {
                texts.add(texts.get(i) + next);
            }
        }
        StringWriter file = new StringWriter();
        Table.writeRow(file, List.of("t", "mark"));
        for (String text : texts) {
            Table.writeRow(file, List.of("0", TextCells.escape(text)));
        }

        Source source = Source.of("a.csv", file.toString().getBytes(StandardCharsets.UTF_8));
        Table table = Table.read(source, Set.of("t"), Limits.DEFAULT, Notes.IGNORED);

        assertThat(table.rows().stream().map(row -> row.cells().get(1)).toList())
                .isEqualTo(texts);
    }
}
