package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Picture;
import mudra.api.puppet.Look;
import mudra.api.rig.Pose;
import mudra.api.video.Easel;
import mudra.api.video.FilmOptions;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EaselTest {
    private static final int SIZE = 160;
    private static final FilmOptions SMALL = FilmOptions.DEFAULT.withSize(SIZE, SIZE);
    private static final Clip REST = Stand.of("2.0", Key.at(0).value("h_yaw", 0).build());
    private static final Clip STRETCHED = Stand.of(
            "2.0", Key.at(0).value("a_hand_x_r", 1).value("a_hand_y_r", 1).build());

    @Test
    void aFrameDependsOnItsClipAloneAndHasItsOwnNotes() {
        try (Stand stand = new Stand()) {
            Easel easel = stand.job.easel(SMALL);
            int[] first = pixels(easel, REST, Notes.IGNORED);
            for (int again = 0; again < 2; again++) {
                List<Note> notes = new ArrayList<>();
                assertThat(pixels(easel, STRETCHED, notes::add)).isNotEqualTo(first);
                assertThat(notes).anyMatch(note -> note.text().contains("wrist_r cannot reach"));
            }
            assertThat(pixels(easel, REST, Notes.IGNORED)).isEqualTo(first);
            assertThat(stand.notes).isEmpty();
        }
    }

    @Test
    void itCalibratesForEachClipsParadigm() {
        try (Stand stand = new Stand()) {
            Easel easel = stand.job.easel(SMALL);
            for (String paradigm : List.of("2.0", "1.0", "2.1")) {
                Clip clip =
                        Stand.of(paradigm, Key.at(0).value("a_hand_y_r", -0.3).build());
                Pose drawn = easel.draw(clip, 0, new Picture(SIZE, SIZE), Notes.IGNORED);
                Pose decoded = Stand.at(stand.job.decoder(clip, stand.job.rigs().anatomy(Look.DEFAULT)), 0);
                Stand.assertNear(drawn.position("wrist_r"), decoded.position("wrist_r"), 1e-9);
            }
        }
    }

    @Test
    void looksThatShareArtworkKeepTheirOwnColours() {
        try (Stand stand = new Stand()) {
            Easel green = stand.job.easel(SMALL.withLook(withSkin(0xFF00C000)));
            Easel blue = stand.job.easel(SMALL.withLook(withSkin(0xFF0000C0)));
            assertThat(cheek(green)).matches(color -> (color >> 8 & 0xFF) > (color & 0xFF) + 60);
            assertThat(cheek(blue)).matches(color -> (color & 0xFF) > (color >> 8 & 0xFF) + 60);
        }
    }

    private static Look withSkin(int color) {
        return new Look("look", "signer", Map.of("skin", new ColorPair(color, color)), Map.of(), 1, List.of(), null);
    }

    private static int cheek(Easel easel) {
        Picture picture = new Picture(SIZE, SIZE);
        Vector3d place = easel.draw(REST, 0, picture, Notes.IGNORED).position("cheek_r");
        int row = (int) easel.camera().row(place.y);
        int column = (int) easel.camera().column(place.x);
        return picture.pixels()[row * SIZE + column];
    }

    private static int[] pixels(Easel easel, Clip clip, Notes notes) {
        Picture picture = new Picture(SIZE, SIZE);
        easel.draw(clip, 0, picture, notes);
        return picture.pixels();
    }
}
