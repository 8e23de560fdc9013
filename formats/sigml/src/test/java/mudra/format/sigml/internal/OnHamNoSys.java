package mudra.format.sigml.internal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.clip.Clip;
import mudra.api.clip.Mark;
import mudra.api.paradigm.Decoder;
import mudra.api.rig.Pose;
import mudra.harness.Poses;
import mudra.harness.WithPlatform;
import org.joml.Vector3d;

/** Plays symbols of HamNoSys on a body. The signer's right is −x. */
abstract class OnHamNoSys extends WithPlatform {
    static final int STEPS = 120;

    Clip read(String symbols) {
        String tags = Stream.of(symbols.trim().split(" +"))
                .map(name -> "<ham" + name + "/>")
                .collect(Collectors.joining());
        return stand.read(
                "sign.sigml",
                "<sigml><hns_sign gloss='X'><hamnosys_manual>" + tags + "</hamnosys_manual></hns_sign></sigml>");
    }

    /** Returns poses from the start of the sign's mark to its end. */
    List<Pose> poses(String symbols, String body) {
        Clip clip = read(symbols);
        Mark mark = clip.marks().get(0);
        // Without the posture of 2.2, the trunk adds nothing to what the symbols say.
        Decoder decoder = stand.play(clip.withParadigm("2.1"), body);
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> Poses.at(decoder, mark.start() + (mark.end() - mark.start()) * step / STEPS))
                .toList();
    }

    static Vector3d travel(List<Pose> poses, String point) {
        return poses.get(poses.size() - 1).position(point).sub(poses.get(0).position(point));
    }

    static double distance(Pose pose, String from, String to) {
        return pose.position(from).distance(pose.position(to));
    }
}
