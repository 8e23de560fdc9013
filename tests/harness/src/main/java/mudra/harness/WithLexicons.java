package mudra.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.clip.Mark;
import mudra.api.lexicon.SayOptions;
import mudra.api.lexicon.Saying;
import org.junit.jupiter.api.io.TempDir;

/** A test class with a folder in which to write small lexicons. */
public abstract class WithLexicons extends WithPlatform {
    @TempDir
    protected Path folder;

    protected WithLexicons() {}

    protected WithLexicons(TestPlatform stand) {
        super(stand);
    }

    /** Writes a sign whose hand is up from 1 s to 1.5 s, moving out by 0.1, with idle time at both ends. */
    protected void sign(String file, String label, String side, double height) throws IOException {
        String up = "'a_hand_y_S': " + height + ", 'a_hand_z_S': 0.5, 'g_index_curl_S': 0.5";
        write(
                file,
                ("{'format': 'mudra-clip/1', 'keys': [{'t': 0.4, 'values': {'a_hand_y_S': -0.933}},"
                                        + "{'t': 1, 'values': {'a_hand_x_S': 0.2, " + up + "}},"
                                        + "{'t': 1.5, 'values': {'a_hand_x_S': 0.3}},"
                                        + "{'t': 3, 'values': {'a_hand_y_S': -0.933}}], 'marks': [")
                                .replace("_S", "_" + side)
                        + (label.isEmpty() ? "" : "{'label': '" + label + "', 'start': 1, 'end': 1.5}") + "]}");
    }

    protected void signs(String subfolder, String... glosses) throws IOException {
        for (int i = 0; i < glosses.length; i++) {
            sign(subfolder + "/sign" + i + ".json", glosses[i], "r", -0.2);
        }
    }

    protected void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text.replace('\'', '"'));
    }

    protected SayOptions from(String... lexicons) {
        return SayOptions.DEFAULT
                .withBuiltIn(SayOptions.BuiltIn.NONE)
                .withLexicons(Stream.of(lexicons)
                        .map(name -> stand.job.lexicon(folder.resolve(name).toString()))
                        .toList());
    }

    protected Saying say(String text, String... lexicons) {
        return stand.job.say(text, from(lexicons));
    }

    protected static List<String> labels(Saying saying) {
        return saying.clip().marks().stream().map(Mark::label).toList();
    }

    protected double value(Saying saying, double time, String id) {
        return Poses.value(stand.play(saying.clip(), "reference"), time, id);
    }

    protected String notes() {
        return stand.notes.toString();
    }
}
