package mudra.capture.internal.clip;

import java.util.List;
import java.util.stream.IntStream;
import mudra.api.clip.Mark;
import mudra.capture.internal.body.ArmMotion;
import mudra.capture.internal.body.SeenArm;
import mudra.capture.internal.body.Signer;
import mudra.capture.internal.signal.Run;
import org.joml.Vector3d;

/** Finds the sign within a recording: from where the hands stop rising to where they start to fall for good. */
final class SignSpan {
    /** A hand that rises or falls faster is on its way, in metres a second. */
    private static final double ON_ITS_WAY = 0.25;

    /** A recording that starts with the hands up can hold only the last of their way, in seconds. */
    private static final double REST_OF_WAY = 0.2;

    /** A pause up to this long on the way is not yet a posture, in seconds. */
    private static final double HESITATION = 0.12;

    /** A hand's height is that of its knuckles, this far from the wrist, in metres. */
    private static final double TO_KNUCKLES = 0.09;

    private SignSpan() {}

    static Mark mark(Signer signer, String label) {
        int frames = signer.upright().frames();
        List<Run> raised = Run.where(frames, frame -> signer.arms().stream().anyMatch(arm -> isRaised(arm, frame)));
        if (raised.isEmpty()) {
            return new Mark(label, 0, signer.time(frames - 1));
        }
        int first = raised.get(0).start();
        int last = raised.get(raised.size() - 1).end() - 1;
        int margin = (int) (REST_OF_WAY * signer.upright().fps());
        int start = climb(signer, first, first > 0 ? last : Math.min(last / 4, margin));
        int end = climb(signer, last, last < frames - 1 ? start : Math.max(start, last - Math.min(last / 4, margin)));
        return new Mark(label, signer.time(start), signer.time(end));
    }

    private static boolean isRaised(ArmMotion arm, int frame) {
        return arm.wrist(frame).y > SeenArm.RAISED;
    }

    /** Steps from one frame towards another, forwards or backwards, for as long as the highest hand climbs. */
    private static int climb(Signer signer, int from, int limit) {
        int step = Integer.signum(limit - from);
        int frame = from;
        while (frame != limit && climbs(signer, frame, step, limit)) {
            frame += step;
        }
        return frame;
    }

    private static boolean climbs(Signer signer, int frame, int step, int limit) {
        double fps = signer.upright().fps();
        int most = Math.min(Math.abs(limit - frame), (int) Math.ceil(HESITATION * fps));
        return IntStream.rangeClosed(1, most)
                .anyMatch(ahead -> top(signer, frame + ahead * step) - top(signer, frame) > ON_ITS_WAY * ahead / fps);
    }

    private static double top(Signer signer, int frame) {
        return signer.arms().stream()
                .mapToDouble(arm -> arm.wrist(frame).y + arm.palm(frame).transform(new Vector3d(0, TO_KNUCKLES, 0)).y)
                .max()
                .orElseThrow();
    }
}
