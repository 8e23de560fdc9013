package mudra.format.artwork.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.format.artwork.internal.ArtworkFiles;
import mudra.io.drawing.Cel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a layer shows. Each picture is two pixels wide. */
class LayeringTest {
    private static final PsdFile RGB = new PsdFile(false, 8, 3, 0);

    /** Red and black lie under white and a dark grey. Red's grey value is 77. */
    @ParameterizedTest
    @CsvSource({
        "0000FFFF 0000FFFF, ffffffff ff404040",
        "0000C8C8 0000FFFF, ffff0000 ff404040",
        "0080FFFF 0000FFFF, ffffffff ff202020",
        "0000FFFF 2020FFFF, ffffffff ff000000",
        "0000FFFF 0000FFFF 0000FFFF 00008080, ffff0000 ff404040",
        "0000FFFF 0000FFFF 0000FFFF 0000FFFF 8080FFFF 0000FFFF, ffffffff ff000000",
        "C8C82020 0000FFFF, ffffffff ff000000"
    })
    void appliesBlendingRanges(String ranges, String expected) {
        String[] under = {"", "", "FF00", "0000", "0000"};
        assertThat(pixels(RGB.stack("", under, new String[] {ranges, "", "FF40", "FF40", "FF40"})))
                .isEqualTo(expected);
    }

    /** The path is a box round the left pixel. */
    @ParameterizedTest
    @CsvSource({
        "0, 0001, ff101010 00000000",
        "0, 0003, ff101010 00000000",
        "0, 0002, 00000000 ff202020",
        "1, 0001, 00000000 ff202020",
        "4, 0001, ff101010 ff202020"
    })
    void appliesAVectorMask(int flags, String operation, String expected) {
        StringBuilder tag = new StringBuilder("3842494D 766D736B 0000008A 00000003 0000000" + flags);
        tag.append("0000 0004").append(operation).append("00".repeat(20));
        for (String corner : "0000000000000000 0000000000800000 0100000000800000 0100000000000000".split(" ", -1)) {
            tag.append("0002").append(corner.repeat(3));
        }
        assertThat(pixels(RGB.stack("", new String[] {"", tag.toString(), "1020", "1020", "1020"})))
                .isEqualTo(expected);
    }

    @Test
    void anOpenRasterStackDoesNotMoveItsLayers() throws IOException {
        BufferedImage dot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write("<image w='2' h='1'><stack y='3'><stack x='-1'><layer src='a.png' x='1'/></stack></stack></image>"
                    .getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("a.png"));
            ImageIO.write(dot, "png", zip);
        }
        assertThat(pixels(file.toByteArray())).isEqualTo("00000000 ff000000");
    }

    private static String pixels(byte[] file) {
        Cel cel = new ArtworkFiles().read(Source.of("art", file), Notes.IGNORED).flatten(all -> true, Notes.IGNORED);
        return String.format("%08x %08x", cel.at(0, 0), cel.at(1, 0));
    }
}
