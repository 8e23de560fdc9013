package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.testkit.Needs;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every built-in sign and letter, of every language. */
class BuiltInContentTest extends OnStand {
    /** Dressing a body takes longer than playing a sign on it. */
    private static final Map<String, Anatomy> BODIES = new HashMap<>();

    static List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String language : List.of("asl", "bfi", "jsl", "tsq")) {
            try (Stream<Path> all =
                    Files.walk(Needs.root().resolve("content/" + language + "/src/main/resources/lexicon"))) {
                all.filter(file -> file.toString().endsWith(".json")).sorted().forEach(files::add);
            }
        }
        return files;
    }

    @ParameterizedTest
    @MethodSource("files")
    void aSignPlaysOnEveryBodyWithNoNoteAndItsContactsClose(Path file) throws IOException {
        Clip clip = stand.job.read(file);
        String gloss = file.getFileName().toString().replace(".json", "").toUpperCase(Locale.ROOT);
        assertThat(clip.marks()).hasSize(1);
        // The files of Thai letters and kana have Latin names, which every file system keeps.
        // A number's file may have its English word, so that both find it.
        String numeral = file.getParent().endsWith("numbers") ? "|\\d+(ST|ND|RD|TH)?" : "";
        assertThat(clip.marks().get(0).label()).matches(Pattern.quote(gloss) + "|\\P{ASCII}" + numeral);
        assertThat(Files.readString(file)).contains("Model-authored, and not checked by a signer.");
        for (String rig : List.of("reference", "signer", "chibi")) {
            Anatomy body = BODIES.computeIfAbsent(rig, stand.job::anatomy);
            Decoder decoder = stand.job.decoder(clip, body);
            for (double time = 0; time <= clip.duration(); time += 0.02) {
                Pose pose = Poses.at(decoder, time);
                assertThat(pose.notes()).as("%s at %.2f s", rig, time).isEmpty();
                if (time >= clip.marks().get(0).start()) {
                    assertThat(Math.max(wristBend(pose, Side.LEFT, "_l"), wristBend(pose, Side.RIGHT, "_r")))
                            .as("wrist on %s at %.2f s", rig, time)
                            .isLessThan(80);
                }
            }
            for (Key key : clip.keys()) {
                for (Contact contact : key.contacts()) {
                    Pose pose = Poses.at(decoder, key.time());
                    double offset = Vector3d.length(contact.offsetX(), contact.offsetY(), contact.offsetZ());
                    double gap = distance(pose, contact.mover(), contact.target());
                    assertThat(Math.abs(gap - offset * handLength(body)))
                            .as("%s on %s", contact, rig)
                            .isLessThan(0.002);
                }
            }
        }
        assertThat(stand.notes).isEmpty();
    }

    private double handLength(Anatomy body) {
        return distance(Poses.at(stand.job.decoder(stand.clip("{'t': 0}"), body), 0), "wrist_r", "middle_tip_r");
    }

    private static double wristBend(Pose pose, Side side, String suffix) {
        return Math.toDegrees(
                Poses.between(pose, "elbow" + suffix, "wrist" + suffix).angle(Poses.fingers(pose, side)));
    }

    private static double distance(Pose pose, String from, String to) {
        return Poses.between(pose, from, to).length();
    }
}
