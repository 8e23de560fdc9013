package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.api.puppet.ArtImport;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.video.FilmOptions;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArtworkTest extends OnStand {
    private static final int BLOCKS = 16;

    @TempDir
    Path folder;

    /** The artwork floats over the head, on a sheet as large as its canvas, which shows where the canvas is drawn. */
    @ParameterizedTest
    @ValueSource(strings = {"clipping-mask.psd", "hidden-groups.psd", "panda.ora", "skellina.psd"})
    void artworkAtRestMatchesItsOwnFlattenedPicture(String name) throws IOException {
        Path file = Needs.shared("data/art/" + name);
        BufferedImage flat = name.endsWith(".ora") ? merged(file) : composite(file);
        int width = flat.getWidth();
        int height = flat.getHeight();
        bring(floating(Source.of(file), "hat", width, height), "art");
        ArtImport sheet;
        if (name.endsWith(".psd")) {
            // The note names the background that was left out, the uppermost last. It is worn as the sheet.
            String background = stand.notes.stream()
                    .map(Object::toString)
                    .filter(note -> note.contains("as a background"))
                    .reduce((lower, upper) -> upper)
                    .orElseThrow()
                    .replaceFirst("(?s).*layer \"(.*)\".*", "$1");
            sheet = ArtImport.of(Source.of(file), "sheet")
                    .withOption("layer", background)
                    .withMapping(map(width, height, ", 'parts': {'" + background + "': 'hat-back'}"));
        } else {
            sheet = ArtImport.of(png(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB)), "sheet")
                    .withMapping(map(width, height, ", 'parts': {'picture': 'hat-back'}"));
        }
        bring(sheet, "sheet");
        BufferedImage drawn = draw("'wear': ['./art', './sheet']", 1400);
        Rectangle canvas = topmost(drawn);
        double[] errors = IntStream.range(0, BLOCKS * BLOCKS * 3)
                .mapToDouble(i -> Math.abs(block(drawn, canvas, i) - block(flat, new Rectangle(width, height), i)))
                .toArray();
        assertThat(Arrays.stream(errors).average().orElseThrow()).isLessThan(1.5);
        assertThat(Arrays.stream(errors).max().orElseThrow()).isLessThan(20);
    }

    @Test
    void theCrownIsWornAsAHatAndRecolouredButKeepsItsInk() throws IOException {
        bring(
                ArtImport.of(Source.of(Needs.shared("data/art/skellina.psd")), "hat")
                        .withOption("layer", "Crown")
                        .withOption("offset", "0,0.2"),
                "crown");
        BufferedImage own = draw("'wear': ['./crown']", 1400);
        BufferedImage green = draw("'wear': ['./crown'], 'colors': {'hat': ['#00FF00', '#008000']}", 1400);
        Rectangle crown = topmost(own);
        int[] before = own.getRGB(crown.x, crown.y, crown.width, crown.height, null, 0, crown.width);
        int[] after = green.getRGB(crown.x, crown.y, crown.width, crown.height, null, 0, crown.width);
        int[] solid = IntStream.range(0, before.length)
                .filter(i -> before[i] >>> 24 == 255)
                .toArray();
        assertThat(Arrays.stream(solid)
                        .filter(i -> (after[i] >> 8 & 255) > (after[i] & 255) + 60)
                        .count())
                .isGreaterThan(solid.length / 2);
        assertThat(Arrays.stream(solid)
                        .filter(i -> (before[i] & 0xF8F8F8) == 0)
                        .map(i -> after[i] >> 8 & 255)
                        .boxed()
                        .toList())
                .isNotEmpty()
                .allMatch(level -> level < 40);
    }

    @Test
    void theMascotIsABodyWithItsOwnJointsAndReachesItsChin() throws IOException {
        bring(ArtImport.of(Source.of(Needs.root().resolve("examples/mascot/fox.svg")), "body"), "fox");
        assertThat(stand.notes).isEmpty();
        var decoder = stand.job.decoder(
                stand.job.read(Needs.root().resolve("examples/clips/thank-you.json")),
                stand.job.rigs().anatomy(look("'body': './fox'")));
        var pose = Stand.at(decoder, 0.7);
        // The drawing has a forearm of 190 mm.
        assertThat(Stand.between(pose, "elbow_r", "wrist_r").length()).isCloseTo(0.19, within(0.003));
        assertThat(Stand.between(pose, "middle_pad_r", "chin").length()).isLessThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"hat, svg", "top, ora", "body, png"})
    void anUneditedTemplateImportsAsPlainShapes(String slot, String ending) {
        Path template = folder.resolve("template." + ending);
        stand.job.looks().writeTemplate(slot, "signer", template);
        bring(ArtImport.of(Source.of(template), slot), "plain");
        assertThat(stand.notes.toString()).contains("plain shape").doesNotContain("not on a template");
    }

    @Test
    void longHairPaintedOnAFlatTemplateLosesTheGuideAndSwings() throws IOException {
        Path template = folder.resolve("template.png");
        stand.job.looks().writeTemplate("back-hair", "signer", template);
        BufferedImage painted = ImageIO.read(template.toFile());
        fill(painted, Color.ORANGE, new Rectangle(300, 400, 100, 1000));
        bring(ArtImport.of(png(painted), "back-hair"), "hair");
        assertThat(Files.readString(folder.resolve("hair/item.json"))).contains("spring", "#FFC800");
        BufferedImage kept =
                ImageIO.read(folder.resolve("hair/art/back-hair.png").toFile());
        assertThat(List.of(kept.getWidth(), kept.getHeight())).containsExactly(100, 1000);
    }

    @Test
    void anImportReplacesOnlyItsOwnFilesAndAFailedOneLeavesNothing() throws IOException {
        Path psd = Needs.shared("data/art/hidden-groups.psd");
        ArtImport hat = ArtImport.of(Source.of(psd), "hat");
        bring(hat, "hat");
        Path mine = Files.writeString(folder.resolve("hat/art/mine.txt"), "mine");
        bring(hat, "hat");
        assertThat(mine).exists();
        assertThat(folder.resolve("hat/art/layers.json")).doesNotExist();
        Path other = Files.writeString(folder.resolve("item.json"), "{}");
        assertThatThrownBy(() -> bring(hat, ".")).hasMessageContaining("not made by an import");
        assertThat(other).hasContent("{}");
        assertThatThrownBy(() -> bring(
                        ArtImport.of(Source.of("cut.psd", Arrays.copyOf(Files.readAllBytes(psd), 300)), "hat"), "cut"))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> bring(hat.withOption("layer", "Grup 1"), "cut"))
                .hasMessageContaining("Group 1");
        assertThat(folder.resolve("cut")).doesNotExist();
    }

    private void bring(ArtImport request, String name) {
        stand.job.looks().importArt(request, folder.resolve(name));
    }

    private static ArtImport floating(Source art, String slot, int width, int height) {
        return ArtImport.of(art, slot).withMapping(map(width, height, ""));
    }

    private static Source map(int width, int height, String more) {
        String text = "{'format': 'mudra-art-map/1', 'scale': " + height + ", 'origin': [" + width / 2.0 + ", "
                + 2.75 * height + "]" + more + "}";
        return Source.of("map.json", text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private Look look(String fields) throws IOException {
        return stand.job
                .looks()
                .readLook(Source.of(Files.writeString(
                        folder.resolve("look.json"),
                        ("{'format': 'mudra-look/1', " + fields + "}").replace('\'', '"'))));
    }

    private BufferedImage draw(String fields, int size) throws IOException {
        Picture picture = new Picture(size, size);
        stand.job
                .film(
                        stand.clip("{'t': 0}"),
                        FilmOptions.DEFAULT
                                .withLook(look(fields))
                                .withSize(size, size)
                                .withFraming(Framing.FULL)
                                .withLife(false)
                                .withBackground(0))
                .draw(0, picture);
        return picture.toImage();
    }

    /** Returns the bounds of the highest run of rows that hold paint. */
    private static Rectangle topmost(BufferedImage image) {
        Rectangle found = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight() && (found.isEmpty() || y == found.y + found.height); y++) {
            int row = y;
            IntSummaryStatistics paint = IntStream.range(0, image.getWidth())
                    .filter(x -> image.getRGB(x, row) >>> 24 > 127)
                    .summaryStatistics();
            if (paint.getCount() > 0) {
                found.add(new Rectangle(paint.getMin(), y, paint.getMax() + 1 - paint.getMin(), 1));
            }
        }
        return found;
    }

    /** Returns the mean of one channel in one block of a grid over an area. */
    private static double block(BufferedImage image, Rectangle area, int index) {
        int samples = 24;
        return IntStream.range(0, samples * samples)
                .map(i -> {
                    int column = index / 3 % BLOCKS * samples + i % samples;
                    int row = index / 3 / BLOCKS * samples + i / samples;
                    return image.getRGB(
                                            area.x + (int) ((column + 0.5) * area.width / (BLOCKS * samples)),
                                            area.y + (int) ((row + 0.5) * area.height / (BLOCKS * samples)))
                                    >> (8 * (index % 3))
                            & 255;
                })
                .average()
                .orElseThrow();
    }

    private static BufferedImage merged(Path ora) throws IOException {
        try (ZipFile zip = new ZipFile(ora.toFile())) {
            BufferedImage merged = ImageIO.read(zip.getInputStream(zip.getEntry("mergedimage.png")));
            BufferedImage onBlack =
                    new BufferedImage(merged.getWidth(), merged.getHeight(), BufferedImage.TYPE_INT_RGB);
            onBlack.createGraphics().drawImage(merged, 0, 0, null);
            return onBlack;
        }
    }

    /** Decodes the run-length composite that ends an 8-bit RGB file. */
    private static BufferedImage composite(Path psd) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(psd)).position(26);
        for (int section = 0; section < 3; section++) {
            in.position(in.position() + 4 + in.getInt(in.position()));
        }
        assertThat(in.getShort()).isEqualTo((short) 1);
        BufferedImage image = new BufferedImage(in.getInt(18), in.getInt(14), BufferedImage.TYPE_INT_RGB);
        in.position(in.position() + 2 * in.getShort(12) * image.getHeight());
        int[] pixels = new int[image.getWidth() * image.getHeight()];
        for (int i = 0; i < 3 * pixels.length; ) {
            int code = in.get();
            for (int n = 0, value = 0; code != -128 && n <= Math.abs(code); n++, i++) {
                value = code >= 0 || n == 0 ? in.get() & 255 : value;
                pixels[i % pixels.length] |= value << (16 - 8 * (i / pixels.length));
            }
        }
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
        return image;
    }

    private static void fill(BufferedImage image, Color colour, Rectangle area) {
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(colour);
        canvas.fill(area);
    }

    private static Source png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return Source.of("picture.png", bytes.toByteArray());
    }
}
