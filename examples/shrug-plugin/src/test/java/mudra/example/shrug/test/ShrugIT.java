package mudra.example.shrug.test;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.draw.Picture;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import mudra.exam.MudraExam;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

public class ShrugIT extends MudraExam {
    private static final Path SAMPLE = Path.of("clips/shrug.json");

    private Job job;

    @Before
    public void open() {
        job = mudra.job(Notes.IGNORED);
    }

    @After
    public void close() {
        job.close();
    }

    @Test
    public void oneShoulderRises() {
        Pose rest = pose(clip("'values': {'s_raise_l': 0}"));
        Pose raised = pose(clip("'values': {'s_raise_l': 1}"));

        // The signer's collarbone runs 142.5 mm out and 37.4 mm down, and turns by 25°.
        double angle = Math.toRadians(25);
        double rise = 0.1425 * Math.sin(angle) + 0.0374 * (1 - Math.cos(angle));
        assertEquals(rise, height(raised, Bone.LEFT_UPPER_ARM) - height(rest, Bone.LEFT_UPPER_ARM), 1e-9);
        assertEquals(height(rest, Bone.RIGHT_UPPER_ARM), height(raised, Bone.RIGHT_UPPER_ARM), 1e-9);
    }

    @Test
    public void aHandKeepsItsPlaceAndItsTurn() {
        String hand = "'a_hand_x_l': 0.3, 'a_hand_y_l': -0.3, 'a_hand_z_l': 0.5";
        Pose rest = pose(clip("'values': {" + hand + "}"));
        Pose shrugged = pose(clip("'values': {'s_raise_l': 1, 's_forward_l': 1, " + hand + "}"));
        assertEquals(0, rest.position("wrist_l").distance(shrugged.position("wrist_l")), 1e-6);
        assertEquals(0, rest.position("thumb_tip_l").distance(shrugged.position("thumb_tip_l")), 1e-6);
        assertTrue(shrugged.position(Bone.LEFT_UPPER_ARM).z() > 0.03);
    }

    @Test
    public void aFingerStaysOnTheRisingShoulder() {
        Pose pose = pose(clip("'values': {'s_raise_l': 1, 's_raise_r': 1},"
                + "'contact': [{'mover': 'index_tip_r', 'target': 'shoulder_top_l'}]"));
        assertEquals(0, pose.position("index_tip_r").distance(pose.position("shoulder_top_l")), 0.002);
    }

    @Test
    public void aMirrorImageShrugsTheOtherShoulder() {
        Pose pose = pose(job.mirror(clip("'values': {'s_raise_l': 0.7}")));
        assertEquals(0, pose.value("s_raise_l"), 0);
        assertEquals(0.7, pose.value("s_raise_r"), 1e-9);
    }

    @Test
    public void itsClipIsRefusedByNameUnderABuiltInParadigm() {
        Clip clip = job.read(SAMPLE).withParadigm("2.0");
        String message = assertThrows(MudraException.class, () -> pose(clip)).getMessage();
        assertTrue(message, message.contains("s_raise_l") && message.contains("2.0"));
    }

    @Test
    public void itsClipJoinsThoseOfTheParadigmsThatItExtends() {
        Clip shrug = job.read(SAMPLE);
        Clip plain = clip("'values': {'h_yaw': 0.5}");
        assertEquals(
                "shrug@1.0", job.join(List.of(plain.withParadigm("2.0"), shrug)).paradigm());
        assertThrows(MudraException.class, () -> job.join(List.of(plain.withParadigm("1.0"), shrug)));
    }

    @Test
    public void theCollarIsDrawnAndRisesWithTheShoulders() {
        Film film = job.film(
                job.read(SAMPLE),
                FilmOptions.DEFAULT.withSize(360, 360).withLife(false).withLook(job.look("clips/sailor.look.json")));
        double rise = collarRow(film, 0) - collarRow(film, 0.8);
        assertTrue("the collar rose by " + rise + " pixels", rise > 2);
    }

    /** Returns the mean row of the pixels in the collar's blue. */
    private static double collarRow(Film film, double time) {
        Picture picture = new Picture(360, 360);
        film.draw(time, picture);
        int[] pixels = picture.pixels();
        return IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == 0xFF35558F)
                .map(i -> i / 360)
                .average()
                .orElseThrow();
    }

    private Clip clip(String key) {
        String json = "{'format': 'mudra-clip/1', 'paradigm': 'shrug@1.0', 'keys': [{'t': 0, " + key + "}]}";
        return job.read(Source.of("clip.json", json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    private Pose pose(Clip clip) {
        Decoder decoder = job.decoder(clip, job.anatomy("signer"));
        return decoder.decode(0, decoder.newPose());
    }

    private static double height(Pose pose, Bone bone) {
        return pose.position(bone).y();
    }
}
