package mudra.cli.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import mudra.api.base.Side;
import mudra.api.clip.Anchor;
import mudra.api.clip.Clip;
import mudra.api.clip.Contact;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Gaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    private static String of(Key.Builder key) {
        return new Fingerprint()
                .clip(new Clip("a", "2.0", List.of(key.build()), List.of()))
                .hex();
    }

    @Test
    void everyPartOfAKeyCountsButItsPlace() {
        assertThat(Stream.of(
                                Key.at(0),
                                Key.at(1e-9),
                                Key.at(0).value("h_yaw", 0),
                                Key.at(0).ease(Ease.STEP),
                                Key.at(0).anchor(Side.BOTH.get(0), Anchor.at("chin")),
                                Key.at(0).contact(Contact.of("palm_r", "chin")),
                                Key.at(0).viseme(Map.of()),
                                Key.at(0).affect(Map.of()),
                                Key.at(0).gaze(Gaze.UP))
                        .map(FingerprintTest::of))
                .doesNotHaveDuplicates();
        assertThat(of(Key.at(0).place("a:9"))).isEqualTo(of(Key.at(0)));
    }

    @Test
    void aPluginCountsByItsContent(@TempDir Path folder) throws IOException {
        assertThat(withPlugin(folder, "one", 1L << 40))
                .isEqualTo(withPlugin(folder, "one", 1L << 41))
                .isNotEqualTo(withPlugin(folder, "two", 1L << 40));
    }

    private static String withPlugin(Path folder, String code, long built) throws IOException {
        Path jar = folder.resolve("acme-1.0.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            ZipEntry entry = new ZipEntry("Stage.class");
            entry.setTime(built);
            zip.putNextEntry(entry);
            zip.write(code.getBytes(StandardCharsets.UTF_8));
        }
        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        return SoftwareFingerprint.fingerprint(List.of(jar));
    }
}
