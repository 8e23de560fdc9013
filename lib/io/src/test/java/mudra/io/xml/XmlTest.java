package mudra.io.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlTest {
    @TempDir
    Path folder;

    private static XmlElement parse(String text) {
        return Xml.parse("a.xml", text, Limits.DEFAULT);
    }

    @Test
    void keepsNamesTextAndLines() {
        XmlElement root = parse(
                "\n<?xml version='1.0'?>\n<!DOCTYPE a\n SYSTEM 'absent.dtd'>\n<a>\n<x:B N='0,5'> p &amp; <![CDATA[<q>]]></x:B><c/></a>");
        XmlElement child = root.child("b").orElseThrow();
        assertThat(root.children()).hasSize(2);
        assertThat(child.place()).isEqualTo("a.xml:6");
        assertThat(child.text()).isEqualTo("p & <q>");
        assertThat(child.number("n")).isEqualTo(0.5);
        assertThatThrownBy(() -> child.number("m")).hasMessageContaining("a.xml:6: <B> has no m");
    }

    @Test
    void readsNoOtherFile() throws IOException {
        URI words = Files.writeString(folder.resolve("words.txt"), "outside").toUri();
        URI dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY e 'outside'><!ATTLIST a n CDATA '1'>")
                .toUri();
        assertThat(parse("<!DOCTYPE a SYSTEM '" + dtd + "'><a/>").attributes()).isEmpty();
        for (String text : List.of(
                "<!DOCTYPE a [<!ENTITY e SYSTEM '" + words + "'>]><a>&e;</a>",
                "<!DOCTYPE a SYSTEM '" + dtd + "'><a>&e;</a>",
                "<!DOCTYPE a PUBLIC 'a' '" + dtd + "'><a n='&e;'/>")) {
            assertThatThrownBy(() -> parse(text))
                    .isInstanceOf(MudraException.class)
                    .hasMessageContaining("\"e\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"<a>\n<b></a>", "<a>\n<b", "<a/>\n<a/>", "\nwords", "<!DOCTYPE a [\n\1]><a/>"})
    void placesDamage(String text) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(MudraException.class)
                .hasMessageStartingWith("a.xml:2: this is not valid XML");
    }

    @Test
    void limitsNesting() {
        assertThat(parse("<a>".repeat(100) + "</a>".repeat(100)).name()).isEqualTo("a");
        assertThatThrownBy(() -> parse("<a>".repeat(101) + "</a>".repeat(101))).isInstanceOf(MudraException.class);
    }

    @Test
    void findsTheRootInAnyEncoding() {
        String text = "<?xml version='1.0' encoding='utf-8'?><!-- <no> --><!DOCTYPE r><Root>é</Root>";
        Source source = Source.of("a", text.getBytes(StandardCharsets.UTF_16));
        assertThat(Xml.rootOf(source)).contains("root");
        assertThat(Xml.read(source, Limits.DEFAULT, Notes.IGNORED).text()).isEqualTo("é");
        assertThat(Xml.rootOf(Source.of("a", "t,<b>".getBytes(StandardCharsets.UTF_8))))
                .isEmpty();
    }
}
