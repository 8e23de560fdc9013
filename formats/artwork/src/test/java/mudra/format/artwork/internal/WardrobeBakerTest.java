package mudra.format.artwork.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import mudra.api.base.MudraException;
import mudra.io.drawing.ArtLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WardrobeBakerTest {
    private static final String DRAWING = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 0 200 200" data-density="2" data-cell="20">
              <defs><rect id="box" x="-45" y="15" width="20" height="10"/></defs>
              <g id="red"><use href="#box" fill="#F00"/></g>
              <g id="ring" data-density="1"><circle cy="100" r="70" fill="none" stroke="#00F" stroke-width="4"/></g>
            </svg>""";

    @TempDir
    Path sources;

    @TempDir
    Path output;

    private List<ArtLayer> layers() throws IOException {
        return SvgLayers.read(Files.writeString(sources.resolve("art.svg"), DRAWING));
    }

    @Test
    void eachGroupIsDrawnAloneAtItsPlaceAndDensity() throws IOException {
        ArtLayer red = layers().get(0);
        int[] pixels = red.cel().pixels();
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel != 0).boxed())
                .hasSize(40 * 20)
                .containsOnly(0xFFFF0000);
        assertThat(red.cel().at(-90, 30)).isEqualTo(0xFFFF0000);
        assertThat(red.cellRuns()).containsExactly(List.of(1, -5, -3), List.of(2, -5, -3));
    }

    @Test
    void theMeshHoldsAllPaintAndLeavesHolesOut() throws IOException {
        ArtLayer ring = layers().get(1);
        Set<List<Integer>> cells = new HashSet<>();
        ring.cellRuns()
                .forEach(run -> IntStream.rangeClosed(run.get(1), run.get(2))
                        .forEach(column -> cells.add(List.of(run.get(0), column))));
        for (int degrees = 0; degrees < 360; degrees++) {
            double angle = Math.toRadians(degrees);
            assertThat(cells).contains(List.of((int) Math.floor((100 + 72 * Math.sin(angle)) / 20), (int)
                    Math.floor(72 * Math.cos(angle) / 20)));
        }
        assertThat(cells).doesNotContain(List.of(5, 0));
    }

    @Test
    void onlyAChangedDrawingIsBakedAgain() throws IOException {
        Path drawing = Files.writeString(sources.resolve("art.svg"), DRAWING);
        Files.setLastModifiedTime(drawing, FileTime.fromMillis(0));
        WardrobeBaker.bake(sources, output);
        Path picture = Files.writeString(output.resolve("art/red.png"), "untouched");
        WardrobeBaker.bake(sources, output);
        assertThat(picture).hasContent("untouched");

        Files.writeString(drawing, DRAWING.replace("\"red\"", "\"rose\""));
        Files.setLastModifiedTime(drawing, Files.getLastModifiedTime(output.resolve("art/layers.json")));
        WardrobeBaker.bake(sources, output);
        assertThat(picture).doesNotExist();
        assertThat(output.resolve("art/rose.png")).exists();

        Files.delete(drawing);
        WardrobeBaker.bake(sources, output);
        assertThat(output.resolve("art")).isEmptyDirectory();
    }

    @Test
    void anEmptyLayerStopsTheBuild() throws IOException {
        Path drawing = Files.writeString(sources.resolve("art.svg"), DRAWING.replace("#box", "#gone"));
        assertThatThrownBy(() -> SvgLayers.read(drawing))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining("red is empty");
    }
}
