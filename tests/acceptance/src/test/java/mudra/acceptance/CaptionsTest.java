package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import mudra.api.base.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaptionsTest extends OnStand {

    @TempDir
    Path folder;

    @Test
    void validateFindsTheLineWhateverTheName() {
        byte[] text = "1\n00:00:02,000 --> 00:00:01,000\nA\n".getBytes(StandardCharsets.UTF_8);
        assertThat(stand.job.formats().validate(Source.of("talk.txt", text)))
                .singleElement()
                .asString()
                .contains("talk.txt:2", "ends before");
    }

    @Test
    void oneRunDrawsAndWritesCaptionsInTheFilmsTime() throws IOException {
        Files.writeString(folder.resolve("a.json"), """
                {"format": "mudra-clip/1", "paradigm": "2.0", "keys": [{"t": 0}],
                 "marks": [{"label": "HI", "start": 1, "end": 2}]}""");
        Run.in(
                        folder,
                        "render a.json --speed 0.5 --at 3 --size 96x96 --background none --captions --captions-file a.vtt -o a.png")
                .succeeded();
        assertThat(folder.resolve("a.vtt")).content().contains("00:00:02.000 --> 00:00:04.000\nHI\n");
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getRGB(0, 95) >>> 24)
                .isEqualTo(0xFF);
    }
}
