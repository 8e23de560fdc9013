package mudra.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.MudraOptions;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.testkit.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AllocationTest extends OnStand {
    private static final int FRAMES = 200;

    @Test
    void decodingIntoAPoseAllocatesNothing() {
        Clip clip = stand.job.read(Source.of(Needs.root().resolve("examples/clips/two-contacts.json")));
        assertAllocatesNothing(stand.play(clip, "reference"));
    }

    @Test
    void watchingAPluginsStageAllocatesNothing(@TempDir Path plugins) throws IOException {
        HangingPlugin.install(plugins, "sound", "none", plugins.resolve("unused"));
        try (Mudra mudra = Mudra.open(MudraOptions.DEFAULT.withPlugins(plugins));
                Job job = mudra.job(Notes.IGNORED)) {
            Clip clip = job.read(Needs.root().resolve("examples/clips/two-contacts.json"));
            assertAllocatesNothing(job.decoder(clip.withParadigm("sound@1.0"), job.anatomy("reference")));
        }
    }

    /** The pom keeps the optimising compiler from removing allocations, which would hide them. */
    private static void assertAllocatesNothing(Decoder decoder) {
        double duration = decoder.duration();
        Pose pose = decoder.newPose();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(threads.getCurrentThreadAllocatedBytes()).isPositive();

        // The first round loads classes, and the JVM may do so again whenever it compiles.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < FRAMES; frame++) {
                decoder.decode(duration * frame / FRAMES, pose);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
