package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import mudra.api.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Names of files and of settings, as people type them. */
class SavedNamesTest extends OnStand {
    @TempDir
    Path folder;

    @Test
    void aManifestWorksInAnyScriptUnderALocaleThatIsNotInstalled() {
        // The clip's name is stored as macOS does, with the voicing mark apart, and the manifest is in Shift-JIS.
        Run run = Run.shell(folder, """
                mkdir 'ท่า มือ' && cd 'ท่า มือ'
                echo '{"format": "mudra-clip/1", "keys": [{"t": 0.1}]}' > 'か\u3099 a.dat'
                echo '{"format": "mudra-look/1"}' > mine
                printf 'INPUT;Look;Output\\r\\n\\202\\252 A.DAT;mine;\\216\\350.GIF\\r\\n' > list
                LC_ALL=xx_XX.UTF-8 "$MUDRA" batch list --encoding Shift_JIS --size 64x64 -o ผล >/dev/null &&
                head -c 6 ผล/手.GIF
                """);

        assertThat(run.succeeded().out()).isEqualTo("GIF89a");
    }

    @Test
    void sayReadsAFileOfGlosses() {
        Run run = Run.shell(folder, """
                printf '\\357\\273\\277hello\\r\\nmy\\r\\n' > words.TXT
                "$MUDRA" say words.TXT --json -o OUT.JSON
                """);

        assertThat(run.json().get("words").findValuesAsText("text")).containsExactly("HELLO", "MY");
    }

    @Test
    void aMisspeltSettingIsNotedAndOtherNewOnesAreNot() {
        String definition = """
                {"format": "mudra-paradigm/1", "id": "mine@1.0", "extends": "2.1", "settings": {
                 "Clearance": {"forearmRaduis": 0.15, "GAIN": 1}, "shrug": {"height": 2}}}
                """;

        assertThat(stand.job
                        .formats()
                        .validate(Source.of("mine.paradigm.json", definition.getBytes(StandardCharsets.UTF_8))))
                .isEmpty();
        assertThat(stand.notes)
                .singleElement()
                .asString()
                .contains("mine.paradigm.json:2", "forearmRaduis", "Did you mean forearmRadius?");
    }
}
