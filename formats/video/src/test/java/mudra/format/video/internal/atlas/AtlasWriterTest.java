package mudra.format.video.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.base.Source;
import mudra.api.clip.Mark;
import mudra.api.draw.Picture;
import mudra.format.video.internal.TestFilm;
import mudra.format.video.internal.WriterFixture;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtlasWriterTest extends WriterFixture {
    /** A half-clear patch that moves every frame and changes every other one, after an empty frame. */
    private static final TestFilm FILM = TestFilm.of(
                    64,
                    48,
                    21,
                    false,
                    (x, y, frame) -> frame > 0 && x >= frame && x < frame + 20 && y >= 5 && y < 35
                            ? 0x80000000 | (x - frame) << 16 | y << 8 | (frame + 1) / 2
                            : 0)
            .marked(List.of(new Mark("HI", 0.1, 0.2), new Mark("HI", 0.51, 0.52)));

    @ParameterizedTest
    @CsvSource({"4096, 1", "68, 2"})
    void framesAreRebuiltAsGameEnginesDoIt(String side, int pages) throws IOException {
        JsonValue first = atlas(FILM, side);
        List<JsonValue> all = new ArrayList<>(List.of(first));
        first.get("meta").items("related_multi_packs").forEach(name -> all.add(read(name.text())));

        Map<String, int[]> rebuilt = new HashMap<>();
        Set<String> places = new HashSet<>();
        for (JsonValue page : all) {
            Picture image = Picture.of(ImageIO.read(
                    folder.resolve(page.get("meta").get("image").text()).toFile()));
            assertThat(image.width())
                    .isEqualTo(number(page.get("meta"), "size", "w"))
                    .isLessThanOrEqualTo(Integer.parseInt(side));
            assertThat(image.height())
                    .isEqualTo(number(page.get("meta"), "size", "h"))
                    .isLessThanOrEqualTo(Integer.parseInt(side));
            page.fields("frames").forEach((name, sprite) -> {
                rebuilt.put(name, rebuild(sprite, image));
                places.add(all.indexOf(page) + " " + number(sprite, "frame", "x") + " " + number(sprite, "frame", "y"));
            });
        }

        List<String> names = first.get("animations").get("all").texts();
        assertThat(names).hasSize(21);
        for (int frame = 0; frame < 21; frame++) {
            assertThat(rebuilt.get(names.get(frame))).isEqualTo(FILM.frame(frame));
        }
        assertThat(places).as("ten patches and the empty frame").hasSize(11);
        assertThat(all).hasSize(pages);
    }

    @Test
    void marksBecomeAnimations() {
        JsonValue animations = atlas(FILM, "256").get("animations");

        assertThat(animations.get("HI").texts()).containsExactly("x/0003", "x/0004", "x/0005", "x/0006");
        assertThat(animations.get("HI#2").texts()).containsExactly("x/0015", "x/0016");
    }

    @Test
    void aFrameThatCannotFitAPageIsRefused() {
        assertThatThrownBy(() -> atlas(FILM, "67"))
                .isInstanceOf(MudraException.class)
                .hasMessageContaining("64x48");
        assertThat(folder).isEmptyDirectory();
    }

    private JsonValue atlas(TestFilm film, String side) {
        new AtlasWriter().write(film, to("x.atlas.json").withEncoding("texture", side), notes::add, Progress.NONE);
        return read("x.atlas.json");
    }

    private JsonValue read(String name) {
        return Json.read(Source.of(folder.resolve(name)), Limits.DEFAULT, Notes.IGNORED);
    }

    /** Takes two pixels of padding along, which must therefore be clear. */
    private static int[] rebuild(JsonValue sprite, Picture page) {
        assertThat(sprite.get("trimmed").bool()).isTrue();
        assertThat(sprite.get("rotated").bool()).isFalse();
        int width = number(sprite, "sourceSize", "w");
        int[] pixels = new int[width * number(sprite, "sourceSize", "h")];
        for (int y = -2; y < number(sprite, "frame", "h") + 2; y++) {
            for (int x = -2; x < number(sprite, "frame", "w") + 2; x++) {
                int pixel = page.pixels()[
                        (number(sprite, "frame", "y") + y) * page.width() + number(sprite, "frame", "x") + x];
                if (pixel != 0) {
                    pixels[
                            (number(sprite, "spriteSourceSize", "y") + y) * width
                                    + number(sprite, "spriteSourceSize", "x")
                                    + x] = pixel;
                }
            }
        }
        return pixels;
    }

    private static int number(JsonValue owner, String box, String field) {
        return (int) owner.get(box).get(field).number();
    }
}
