package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import mudra.harness.WithLexicons;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;

class RecordedLexiconTest extends WithLexicons {
    RecordedLexiconTest() {
        super(new Stand());
    }

    @Test
    void aFoldersFilesAreKnownByTheirContent() throws IOException {
        sign("a/one.TXT", "FIRST", "r", 0.1);
        sign("a/two", "SECOND", "r", 0.1);
        sign("a/three.pose", "THIRD", "r", 0.1);
        write("a/README", "Signs of mine.");
        Files.copy(Needs.shared("data/pose/words/sgg/kinder.pose"), folder.resolve("a/kinder.json"));

        assertThat(from("a").lexicons().get(0).entries())
                .extracting(entry -> entry.gloss() + " " + entry.isRecording())
                .containsExactly("kinder true", "FIRST false", "THIRD false", "SECOND false");
        assertThat(notes()).isEqualTo("[]");
    }

    @Test
    void aRecordingIsReadOnlyWhenItIsSigned() throws IOException {
        signs("a", "KIND");
        write("a/unused.pose", "not a recording");
        assertThat(labels(say("kind", "a"))).containsExactly("KIND");
        assertThat(notes()).doesNotContain("unused");
    }

    @Test
    void recordedLettersSpellOnlyInTheirOwnLanguage() throws IOException {
        String words = Needs.shared("data/pose/words").toString();
        String letters = Needs.shared("data/pose/alphabet/index.csv").toString();
        assertThatThrownBy(() -> say("kinder ab", words, letters)).hasMessageContaining(": ab.");
        signs("a", "KIND");
        assertThat(labels(say("kinder", words, letters))).containsExactly("Kinder");
        assertThat(labels(say("kind ab", "a", letters))).containsExactly("KIND", "ab");
        assertThat(notes()).contains("its signs in ase are not used").doesNotContain("mirrored");
    }
}
