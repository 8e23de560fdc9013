package mudra.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import org.jspecify.annotations.Nullable;

/** A job with its notes, and short ways to play a clip in it. */
public class TestPlatform implements AutoCloseable {
    public final List<Note> notes = new CopyOnWriteArrayList<>();
    public final Job job;

    /** Opens a job on the modules of the test's class path, without Felix. */
    public TestPlatform() {
        this(ClassPathParts::job);
    }

    protected TestPlatform(Function<Notes, Job> jobs) {
        job = jobs.apply(notes::add);
    }

    public static Clip clipOf(String paradigm, Key... keys) {
        return new Clip("test", paradigm, List.of(keys), List.of());
    }

    /** Reads keys written as JSON, with single quotes for double ones. */
    public Clip clip(String keys) {
        return read("clip.json", "{'format': 'mudra-clip/1', 'keys': [" + keys + "]}");
    }

    public Clip read(String name, String text) {
        return job.read(Source.of(name, text.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    public Decoder play(Clip clip, String rig) {
        return job.decoder(clip, job.anatomy(rig));
    }

    public Decoder play(String keys) {
        return play(clip(keys), "reference");
    }

    /** Returns the pose of one key's fields on the reference rig. */
    public Pose pose(String fields) {
        return Poses.at(play("{'t': 0, " + fields + "}"), 0);
    }

    /** Checks the morphs that each pole of a dimension drives. They are listed with spaces, and a pole may have none. */
    public void assertPoles(String id, @Nullable String negative, String positive) {
        Pose up = pose("'values': {'" + id + "': 0.6}");
        assertThat(positive.split(" "))
                .allSatisfy(morph -> assertThat(up.morph(morph)).isCloseTo(0.6, within(1e-9)));
        if (negative != null) {
            Pose down = pose("'values': {'" + id + "': -0.6}");
            assertThat(negative.split(" "))
                    .allSatisfy(morph -> assertThat(down.morph(morph)).isCloseTo(0.6, within(1e-9)));
            assertThat(positive.split(" "))
                    .allSatisfy(morph -> assertThat(down.morph(morph)).isZero());
        }
    }

    public double value(Pose pose, String id) {
        return pose.value(job.paradigm("2.0").indexOf(id));
    }

    @Override
    public void close() {
        job.close();
    }
}
