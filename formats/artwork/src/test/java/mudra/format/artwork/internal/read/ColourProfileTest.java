package mudra.format.artwork.internal.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.format.artwork.internal.ArtworkFiles;
import org.junit.jupiter.api.Test;

/** By the matrices of CSS Color 4, Display P3's C83C28 is sRGB's D92A17. Linear light of 80 is sRGB's BC. */
class ColourProfileTest {
    private static final String P3_CHROMATICITIES =
            "00007A26 00008084 000109A0 00007D00 00006784 00010D88 00003A98 00001770";

    private final List<String> noted = new ArrayList<>();
    private final Notes notes = note -> noted.add(note.toString());

    @Test
    void aPngStatesItsColoursInAnyOfItsWays() throws IOException {
        assertColour(png(0xC83C28, embedded(displayP3())), 0xD92A17);
        assertColour(png(0xC83C28, chunk("cICP", hex("0C0D0001"))), 0xD92A17);
        assertColour(png(0xC83C28, chunk("cHRM", hex(P3_CHROMATICITIES))), 0xD92A17);
        assertColour(png(0x808080, chunk("gAMA", hex("000186A0"))), 0xBCBCBC);
        assertThat(noted).isEmpty();
    }

    @Test
    void srgbStaysExactlyAsItIs() throws IOException {
        assertThat(colour(png(0x10203F, chunk("gAMA", hex("0000B18F"))))).isEqualTo(0xFF10203F);
        assertThat(colour(png(0x10203F, chunk("gAMA", hex("000186A0")), chunk("sRGB", hex("00")))))
                .isEqualTo(0xFF10203F);
        int[] pixels = IntStream.range(0, 100_000).map(i -> i * 40_503).toArray();
        int[] converted = pixels.clone();
        ColourProfile.of(ICC_Profile.getInstance(builtIn(ColorSpace.CS_sRGB))).convert(converted);
        assertThat(converted).isEqualTo(pixels);
    }

    @Test
    void picturesInsideOtherFilesAreConverted() throws IOException {
        byte[] png = png(0xC83C28, embedded(displayP3()));
        ByteArrayOutputStream ora = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(ora)) {
            zip.putNextEntry(new ZipEntry("stack.xml"));
            zip.write(ascii("<image w='1' h='1'><stack><layer src='a.png'/></stack></image>"));
            zip.putNextEntry(new ZipEntry("a.png"));
            zip.write(png);
        }
        assertColour(ora.toByteArray(), 0xD92A17);
        assertColour(
                ascii("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
                        + " viewBox='0 0 20 1'><image x='-1' y='-1' width='4' height='4' xlink:href='data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(png) + "'/></svg>"),
                0xD92A17);
    }

    @Test
    void aPhotoshopFileTakesItsProfile() {
        PsdFile rgb = new PsdFile(false, 8, 3, 0);
        String p3 = resource(displayP3());
        assertColour(rgb.flat("", p3, "C8C8", "3C3C", "2828"), 0xD92A17);
        assertColour(rgb.stack(p3, new String[] {"", "", "C8C8", "3C3C", "2828"}), 0xD92A17);
        assertColour(new PsdFile(false, 8, 1, 0).flat("", resource(builtIn(ColorSpace.CS_GRAY)), "8080"), 0xBCBCBC);
        // These are the linear values of C8, 3C and 28.
        assertColour(
                new PsdFile(false, 32, 3, 0).flat("", p3, "3F13DC0000000000", "3D39180000000000", "3CADD00000000000"),
                0xD92A17);
        assertThat(noted).isEmpty();
    }

    @Test
    void inksGoThroughTheirProfile() {
        PsdFile cmyk = new PsdFile(false, 8, 4, 0);
        assertColour(cmyk.flat("", resource(greyCyanInk()), "0000", "FFFF", "FFFF", "FFFF"), 0x777777);
        assertThat(noted).isEmpty();
        assertColour(cmyk.flat("", "", "0000", "FFFF", "FFFF", "FFFF"), 0x00FFFF);
        assertThat(noted).singleElement().asString().contains("no colour profile");
    }

    @Test
    void aProfileThatCannotApplyIsIgnoredWithANote() throws IOException {
        assertColour(png(0xC83C28, embedded(hex("010203"))), 0xC83C28);
        assertColour(png(0xC83C28, embedded(builtIn(ColorSpace.CS_GRAY))), 0xC83C28);
        assertThat(noted).hasSize(2).allMatch(note -> note.contains("colour profile"));
    }

    @Test
    void coloursThatCannotBeConvertedGetANote() throws IOException {
        assertColour(png(0x808080, chunk("cICP", hex("09100001"))), 0x808080);
        assertColour(new PsdFile(false, 8, 8, 0).flat("", "", "8080"), 0x808080);
        assertThat(noted)
                .satisfiesExactly(
                        note -> assertThat(note).contains("HDR"),
                        note -> assertThat(note).contains("duotone"));
    }

    /** Java's sRGB profile, with Display P3's primaries under D50. */
    private static byte[] displayP3() {
        ByteBuffer profile = ByteBuffer.wrap(builtIn(ColorSpace.CS_sRGB));
        double[][] xyz = {{0.51512, 0.24120, -0.00105}, {0.29198, 0.69225, 0.04189}, {0.15710, 0.06657, 0.78407}};
        String text = new String(profile.array(), StandardCharsets.ISO_8859_1);
        for (int i = 0; i < 3; i++) {
            profile.position(profile.getInt(text.indexOf("rgb".charAt(i) + "XYZ", 128) + 4) + 8);
            for (double value : xyz[i]) {
                profile.putInt((int) Math.round(value * 65536));
            }
        }
        return profile.array();
    }

    /** A printer whose cyan ink is a grey of lightness 50, and whose other inks are black. */
    private static byte[] greyCyanInk() {
        String ramp = HexFormat.of()
                .formatHex(ascii(IntStream.range(0, 256)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString()));
        String corners = "FF8080" + "008080".repeat(7) + "808080" + "008080".repeat(7);
        byte[] table = hex("6D667431 00000000 04030200" + ("00010000" + "00".repeat(12)).repeat(2) + "00010000"
                + ramp.repeat(4) + corners + ramp.repeat(3));
        ByteBuffer profile = ByteBuffer.allocate(144 + table.length);
        profile.putInt(profile.capacity()).putInt(0).putInt(0x02100000).put(ascii("prtrCMYKLab "));
        profile.position(36).put(ascii("acsp")).position(68).put(hex("0000F6D6 00010000 0000D32D"));
        profile.position(128).putInt(1).put(ascii("A2B0")).putInt(144).putInt(table.length);
        return profile.put(table).array();
    }

    private static byte[] builtIn(int space) {
        return ICC_Profile.getInstance(space).getData();
    }

    private static String resource(byte[] profile) {
        return String.format("3842494D 040F 0000 %08X", profile.length)
                + HexFormat.of().formatHex(profile)
                + "00".repeat(profile.length % 2);
    }

    private static byte[] embedded(byte[] profile) throws IOException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        data.write(hex("41 00 00"));
        try (DeflaterOutputStream deflated = new DeflaterOutputStream(data)) {
            deflated.write(profile);
        }
        return chunk("iCCP", data.toByteArray());
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(ascii(type)).put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) sum.getValue()).array();
    }

    /** One pixel, with the chunks after its header. */
    private static byte[] png(int colour, byte[]... chunks) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, colour);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(image, "png", plain);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(plain.toByteArray(), 0, 33);
        for (byte[] chunk : chunks) {
            file.write(chunk);
        }
        file.write(plain.toByteArray(), 33, plain.size() - 33);
        return file.toByteArray();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private int colour(byte[] file) {
        return new ArtworkFiles()
                .read(Source.of("art", file), notes)
                .flatten(layer -> true, notes)
                .at(0, 0);
    }

    private void assertColour(byte[] file, int expected) {
        int colour = colour(file);
        for (int shift = 0; shift < 32; shift += 8) {
            assertThat(colour >> shift & 255)
                    .as("%08x", colour)
                    .isCloseTo((expected | 0xFF000000) >> shift & 255, within(2));
        }
    }
}
