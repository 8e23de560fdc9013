package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.api.puppet.ArtImport;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.video.FilmOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pictures of one layer on white paper, which import must cut up by itself. */
class FlatArtworkTest extends OnStand {
    private static final String LEFT_ARM =
            "'joints': {'shoulder-l': [375, 170], 'elbow-l': [465, 290], 'wrist-l': [525, 370]}";

    @TempDir
    Path folder;

    @Test
    void armsAreFoundInAFiguresOutline() throws IOException {
        stand.job.looks().importArt(ArtImport.of(figure(), "body"), folder.resolve("art"));
        assertThat(stand.notes.toString()).contains("guessed from the outline").doesNotContain("plain shapes");
        // The trunk is 130 pixels wide and the arms span 570.
        assertThat(ImageIO.read(folder.resolve("art/art/trunk.png").toFile()).getWidth())
                .isBetween(130, 220);
    }

    @Test
    void oneMappedArmGivesTheJointsOfBoth() throws IOException {
        stand.job
                .looks()
                .importArt(
                        ArtImport.of(figure(), "body").withMapping(map("'scale': 500, " + LEFT_ARM)),
                        folder.resolve("art"));
        assertThat(stand.notes.toString()).doesNotContain("guessed", "plain shapes");
        var pose = Stand.at(
                stand.job.decoder(stand.clip("{'t': 0}"), stand.job.rigs().anatomy(look("'body': './art'"))), 0);
        assertThat(Stand.between(pose, "elbow_r", "wrist_r").length()).isCloseTo(100 / 500.0, within(0.003));
    }

    @Test
    void theNoteOnABorrowedFaceHoldsTheMappingThatPreventsIt() throws IOException {
        ArtImport request = ArtImport.of(figure(), "body");
        stand.job.looks().importArt(request, folder.resolve("art"));
        String advice = stand.notes.toString().replaceFirst("(?s).*(\\{.*}).*", "$1");
        Path body = folder.resolve("art/body.json");
        assertThat(Files.readString(body)).doesNotContain("\"eyes\"");
        stand.job
                .looks()
                .importArt(
                        request.withMapping(Source.of("map.json", advice.getBytes(StandardCharsets.UTF_8))),
                        folder.resolve("art"));
        assertThat(Files.readString(body)).containsPattern("\"slots\"[^]]*\"eyes\"[^]]*\"mouth\"");
    }

    @Test
    void aDressOnTheChibiTemplateGetsSleevesAndASwingingSkirt() throws IOException {
        Path file = folder.resolve("dress.png");
        stand.job.looks().writeTemplate("dress", "chibi", file);
        BufferedImage guide = ImageIO.read(file.toFile());
        // Paints over the guide from below the chin to the shins.
        for (int y = guide.getHeight() * 48 / 100; y < guide.getHeight() * 9 / 10; y++) {
            for (int x = 0; x < guide.getWidth(); x++) {
                if (guide.getRGB(x, y) >>> 24 > 0 || Math.abs(x - guide.getWidth() / 2) < 100) {
                    guide.setRGB(x, y, 0xFF00C000);
                }
            }
        }
        ImageIO.write(guide, "png", file.toFile());
        stand.job.looks().importArt(ArtImport.of(Source.of(file), "dress"), folder.resolve("art"));
        assertThat(Files.readString(folder.resolve("art/item.json")))
                .contains("\"chibi\"", "upper-arm-l", "forearm-r", "skirt-2-2", "spring");
        Picture picture = new Picture(200, 200);
        FilmOptions options = FilmOptions.DEFAULT.withSize(200, 200).withFraming(Framing.FULL);
        stand.job
                .film(stand.clip("{'t': 0}"), options.withLook(look("'wear': ['./art']")))
                .draw(0, picture);
        assertThat(Arrays.stream(picture.pixels()).filter(pixel -> (pixel & 0xF080F0) == 0x008000))
                .hasSizeGreaterThan(1500);
    }

    private Source figure() throws IOException {
        BufferedImage image = new BufferedImage(600, 800, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.fillRect(0, 0, 600, 800);
        canvas.setColor(new Color(0xC08050));
        canvas.fillOval(250, 10, 100, 120);
        canvas.fillRect(285, 120, 30, 40);
        canvas.fillRect(235, 150, 130, 640);
        canvas.setStroke(new BasicStroke(36, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.drawLine(375, 170, 567, 426);
        canvas.drawLine(225, 170, 33, 426);
        Path file = folder.resolve("figure.png");
        ImageIO.write(image, "png", file.toFile());
        return Source.of(file);
    }

    private static Source map(String fields) {
        return Source.of(
                "map.json",
                ("{'format': 'mudra-art-map/1', " + fields + "}")
                        .replace('\'', '"')
                        .getBytes(StandardCharsets.UTF_8));
    }

    private Look look(String fields) throws IOException {
        return stand.job
                .looks()
                .readLook(Source.of(Files.writeString(
                        folder.resolve("look.json"),
                        ("{'format': 'mudra-look/1', " + fields + "}").replace('\'', '"'))));
    }
}
