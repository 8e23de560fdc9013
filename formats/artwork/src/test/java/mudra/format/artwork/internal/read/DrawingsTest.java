package mudra.format.artwork.internal.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.format.artwork.internal.ArtworkFiles;
import mudra.io.drawing.Cel;
import mudra.io.drawing.Drawing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingsTest {
    private static final String FIRST_PIXEL = "00000000 00000000 00000001 00000001";
    private static final PsdFile GREY = new PsdFile(false, 8, 1, 1);

    private final List<String> noted = new ArrayList<>();
    private final Notes notes = note -> noted.add(note.toString());

    /** Linear 0.5 and 0.25 are BC and 89 in sRGB. */
    @ParameterizedTest
    @CsvSource({
        "8,0,BC89",
        "8,1,BC89",
        "8,2,BC89",
        "8,3,BCCD",
        "16,0,BCBC8989",
        "16,1,BCBC8989",
        "16,2,BCBC8989",
        "16,3,BCBCCCCD",
        "32,0,3F0000003E800000",
        "32,1,3F0000003E800000",
        "32,2,3F0000003E800000",
        "32,3,3FFFC28080000000"
    })
    void readsEveryDepthAndCompression(int depth, int compression, String row) {
        for (boolean large : List.of(false, true)) {
            PsdFile file = new PsdFile(large, depth, 3, compression);
            assertThat(pixels(file.layered("", row, row, row))).isEqualTo("ffbcbcbc ff898989");
            assertThat(pixels(file.flat("", "", row, row, row))).isEqualTo("ffbcbcbc ff898989");
        }
    }

    @Test
    void convertsColourModes() {
        assertThat(pixels(new PsdFile(false, 1, 0, 0).flat("", "", "80"))).isEqualTo("ff000000 ffffffff");
        assertThat(pixels(new PsdFile(false, 8, 4, 2).flat("", "", "00FF", "FFFF", "FFFF", "FF80")))
                .isEqualTo("ff00ffff ff808080");
        assertThat(pixels(new PsdFile(false, 8, 9, 0).flat("", "", "FF80", "8080", "8080")))
                .isEqualTo("ffffffff ff777777");
        String palette = "11".repeat(256) + "22".repeat(256) + "33".repeat(256);
        String secondIsClear = "3842494D 0417 0000 00000002 0001";
        assertThat(pixels(new PsdFile(false, 8, 2, 0).flat(palette, secondIsClear, "0001")))
                .isEqualTo("ff112233 00000000");
    }

    @Test
    void tellsTransparencyFromASavedSelection() {
        assertThat(pixels(GREY.flat("", "", "7FFF", "8000"))).isEqualTo("80000000 00000000");
        assertThat(pixels(GREY.flat("", "3842494D 03EE 0000 00000002 0141", "7FFF", "8000")))
                .isEqualTo("ff7f7f7f ffffffff");
    }

    @ParameterizedTest
    @CsvSource({
        "FF000000, 40101010 ff202020",
        "00000000, 40101010 00000000",
        "00020000, ff101010 ff202020",
        "00100155, c0101010 aa202020"
    })
    void appliesMasks(String settings, String expected) {
        assertThat(pixels(GREY.layered(FIRST_PIXEL + settings, "1020", "40"))).isEqualTo(expected);
    }

    @Test
    void readsAnOldNameAsUtf8() {
        Drawing drawing = new ArtworkFiles().read(Source.of("art", GREY.layered("", "1020")), notes);
        assertThat(drawing.root().children().get(0).name()).isEqualTo("é");
    }

    @ParameterizedTest
    @CsvSource({"8,0,BC89", "8,1,BC89", "16,3,BCBCCCCD"})
    void damageIsAPlainError(int depth, int compression, String row) {
        PsdFile format = new PsdFile(false, depth, 1, compression);
        for (byte[] file : List.of(format.layered(FIRST_PIXEL + "FF000000", row, row), format.flat("", "", row))) {
            for (int at = 4; at < file.length; at++) {
                byte[] cut = Arrays.copyOf(file, at);
                // The last four bytes of a deflated stream are its checksum.
                if (compression < 2 || at < file.length - 5) {
                    assertThatThrownBy(() -> pixels(cut))
                            .isInstanceOf(MudraException.class)
                            .hasMessageContaining("cut off");
                }
                for (int value : new int[] {0, 0x7F, 0xFF}) {
                    byte[] changed = file.clone();
                    changed[at] = (byte) value;
                    assertThat(catchThrowable(() -> pixels(changed)))
                            .matches(thrown -> thrown == null || thrown instanceof MudraException);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"30000, limit", "8192, cut off", "0, damaged"})
    void refusesSizesThatTheFileCannotHold(int side, String cause) {
        byte[] file = new PsdFile(false, 32, 1, 2).flat("", "", "00");
        ByteBuffer.wrap(file).putInt(14, side).putInt(18, side);
        assertThatThrownBy(() -> pixels(file))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void blendsAnAlphaLockedOpenRasterLayer() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file, StandardCharsets.ISO_8859_1)) {
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write("""
                    <image w="2" h="1"><stack>
                    <layer src="é.png" composite-op="svg:multiply" alpha-preserve="true"/><layer src="é.png" x="1"/>
                    </stack></image>""".getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("Ã©.png"));
            ImageIO.write(grey(), "png", zip);
        }
        assertThat(pixels(file.toByteArray())).isEqualTo("00000000 ff404040");
        assertThatThrownBy(() -> pixels(Arrays.copyOf(file.toByteArray(), 60))).isInstanceOf(MudraException.class);
    }

    @Test
    void leavesOutFilesThatAnSvgLinks(@TempDir Path folder) throws IOException {
        Path linked = folder.resolve("linked.png");
        ImageIO.write(grey(), "png", linked.toFile());
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 1'><image width='2' height='1' href='"
                + linked.toUri() + "'/></svg>";
        assertThat(pixels(svg.getBytes(StandardCharsets.UTF_8))).isEqualTo("00000000 00000000");
        assertThat(noted).singleElement().asString().contains("linked file");
    }

    @Test
    void notesWhatTheSvgRendererLeavesOut() {
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 1'>"
                + "<linearGradient><path d='M0 0'/></linearGradient><rect width='9' height='1'/></svg>";
        assertThat(pixels(svg.getBytes(StandardCharsets.UTF_8))).isEqualTo("ff000000 ff000000");
        assertThat(noted).isNotEmpty().allMatch(note -> note.contains("<path> not allowed"));
    }

    private static BufferedImage grey() {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 1, new int[] {0xFF808080, 0xFF808080}, 0, 2);
        return image;
    }

    private String pixels(byte[] file) {
        Cel cel = new ArtworkFiles().read(Source.of("art", file), notes).flatten(layer -> true, notes);
        return String.format("%08x %08x", cel.at(0, 0), cel.at(1, 0));
    }
}
