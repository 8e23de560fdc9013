package mudra.io.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import mudra.api.base.Limits;
import mudra.api.base.Note;
import mudra.api.base.Source;
import mudra.io.xml.Xml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated("sets a system property")
class EncodingsTest {
    private static final Charset POLISH = Charset.forName("windows-1250");
    private static final Charset RUSSIAN = Charset.forName("windows-1251");

    private final List<Note> notes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "windows-1252,café",
        "windows-1250,MAŁY",
        "windows-1254,ışık",
        "windows-1251,ДА",
        "windows-874,ดี",
        "windows-31j,手",
        "UTF-16LE,HELLO",
        "UTF-16BE,a é"
    })
    void textThatIsNotUtf8IsRefusedUntilItsEncodingIsNamed(String name, String text) {
        Charset charset = Charset.forName(name);
        assertThatThrownBy(() -> read(file(text, charset))).hasMessageContaining("--encoding");
        assertThat(read(file(text, charset).withEncoding(charset))).isEqualTo(text);
        assertThat(read(file(text, UTF_8).withEncoding(charset))).isEqualTo(text);
        assertThat(read(file(text, UTF_16).withEncoding(charset))).isEqualTo(text);
        assertThat(notes).isEmpty();
    }

    @Test
    void thePropertyServesFilesThatNameNoEncoding() {
        System.setProperty("mudra.encoding", "windows-1251");
        try {
            assertThat(read(file("ДОМ", RUSSIAN))).isEqualTo("ДОМ");
            assertThat(read(file("MAŁY", POLISH).withEncoding(POLISH))).isEqualTo("MAŁY");
        } finally {
            System.clearProperty("mudra.encoding");
        }
    }

    @Test
    void aDeclarationCountsAboveTheOptionAndInDamagedXml() {
        String start = "\n<?xml version='1.0' encoding='Windows-1250'?>";
        assertThat(xmlText(file(start + "<a>ŚWIĘTA</a>", POLISH).withEncoding(RUSSIAN)))
                .isEqualTo("ŚWIĘTA");
        assertThat(read(file(start + "<a>ŚWIĘTA & <b", POLISH))).endsWith("ŚWIĘTA & <b");
        assertThat(notes).isEmpty();
    }

    @Test
    void aDeclarationCountsThoughTheBytesCouldBeUtf8() {
        assertThat(xmlText(file("<?xml version='1.0' encoding='windows-1250'?><a>STÓŁ</a>", POLISH)))
                .isEqualTo("STÓŁ");
        assertThat(notes).singleElement().asString().contains("declaration");
    }

    @ParameterizedTest
    @ValueSource(strings = {"utf-8", "utf-16", "ANSI"})
    void aDeclarationThatCannotBeTrueLeavesItToTheOption(String declared) {
        String text = "<?xml version='1.0' encoding='" + declared + "'?><a>MAŁY</a>";
        assertThatThrownBy(() -> xmlText(file(text, POLISH))).hasMessageContaining("--encoding");
        assertThat(xmlText(file(text, POLISH).withEncoding(POLISH))).isEqualTo("MAŁY");
        assertThat(xmlText(file(text, UTF_8))).isEqualTo("MAŁY");
    }

    @Test
    void bytesThatTheStatedEncodingLacksAreRefused() {
        assertThatThrownBy(() -> read(file("<?xml version='1.0' encoding='US-ASCII'?><a>Ł</a>", POLISH)))
                .hasMessageContainingAll("US-ASCII", "--encoding");
        assertThatThrownBy(() -> read(Source.of("f", new byte[] {(byte) 0xFF, (byte) 0xFE, 'a'})))
                .hasMessageContaining("cut off");
    }

    private static Source file(String text, Charset charset) {
        return Source.of("f", text.getBytes(charset));
    }

    private String read(Source file) {
        return Text.read(file, Limits.DEFAULT, notes::add);
    }

    private String xmlText(Source file) {
        return Xml.read(file, Limits.DEFAULT, notes::add).text();
    }
}
