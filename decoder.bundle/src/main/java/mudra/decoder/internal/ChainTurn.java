package mudra.decoder.internal;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.MudraException;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Sample;
import mudra.api.paradigm.Settings;
import mudra.api.rig.Bone;
import mudra.api.rig.Pose;
import mudra.api.rig.Skeleton;
import org.joml.Quaterniond;

/** Three Euler dimensions whose turn is spread over a chain of bones, so that the last bone has exactly all of it. */
final class ChainTurn {
    private final int[] dimensions;
    private final double[] radians;
    private final Bone[] bones;
    private final double[] shares;
    private final Quaterniond whole = new Quaterniond();
    private final Quaterniond part = new Quaterniond();

    /** The ids are those of the turns about y, x and z. {@code chain} gives each bone's share. */
    ChainTurn(Paradigm paradigm, Skeleton skeleton, Settings chain, String... ids) {
        dimensions = Stream.of(ids).mapToInt(paradigm::indexOf).toArray();
        radians = IntStream.of(dimensions)
                .mapToDouble(i -> Math.toRadians(paradigm.dimensions().get(i).max()))
                .toArray();
        List<Bone> named = chain.names().stream()
                .map(name -> Bone.named(name)
                        .orElseThrow(() -> new MudraException(
                                "paradigm " + paradigm.id(), "there is no bone " + name, "Use VRM humanoid names.")))
                .toList();
        List<Bone> present = named.stream().filter(skeleton::has).toList();
        bones = (present.isEmpty() ? named : present).toArray(Bone[]::new);
        double total = Stream.of(bones)
                .mapToDouble(bone -> chain.number(bone.vrmName()))
                .sum();
        shares = Stream.of(bones)
                .mapToDouble(bone -> chain.number(bone.vrmName()) / total)
                .toArray();
    }

    void apply(Sample sample, Pose pose) {
        whole.rotationYXZ(angle(sample, 0), angle(sample, 1), angle(sample, 2));
        double sine = Math.sqrt(whole.x * whole.x + whole.y * whole.y + whole.z * whole.z);
        if (sine == 0) {
            return;
        }
        // All parts turn about the whole turn's axis, so their angles simply add up.
        double half = Math.atan2(sine, whole.w);
        for (int i = 0; i < bones.length; i++) {
            double sin = Math.sin(half * shares[i]);
            double scale = sin / sine;
            pose.deferLocalRotation(
                    bones[i], part.set(whole.x * scale, whole.y * scale, whole.z * scale, Math.cos(half * shares[i])));
        }
    }

    private double angle(Sample sample, int axis) {
        return sample.value(dimensions[axis]) * radians[axis];
    }
}
