package mudra.capture.internal.body;

import java.util.NavigableMap;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.capture.Landmark;
import mudra.capture.internal.hand.Sighting;
import mudra.capture.internal.signal.Series;
import mudra.capture.internal.signal.Smoothing;

/** Where one wrist and elbow were seen, in the upright recording's axes. Frames in which the arm is lost or hangs are missing. */
public final class SeenArm {
    /** A wrist above this height, in metres from the shoulders, is raised. */
    public static final double RAISED = -0.36;

    /** The body tracker is sure even of wrists just below the picture, so only a higher one stands in for a lost hand. */
    private static final double WELL_RAISED = -0.28;

    /** A body's wrist that moves faster, in metres a second, is the tracker catching up. */
    private static final double FASTEST = 3;

    private static final double LEAST_ELBOW_CONFIDENCE = 0.2;
    private static final double LEAP = 0.12;

    /** A wrist stays at least this far before the shoulders, in metres: nobody signs behind their back. */
    private static final double IN_FRONT = 0.12;

    private final Series wrists;
    private final Series upperArms;
    private final Series forearms;

    /** With {@code armsAlone}, the body's wrist is followed even if the hand is never seen. */
    public SeenArm(UprightRecording upright, Side side, NavigableMap<Integer, Sighting> hands, boolean armsAlone) {
        wrists = upright.series(3);
        upperArms = upright.series(3);
        forearms = upright.series(3);
        if (upright.hasBody() && (armsAlone || !hands.isEmpty())) {
            follow(upright, side, hands);
            addDepth(upright, side);
        }
    }

    public Series wrists() {
        return wrists;
    }

    /** Returns the way from the shoulder to the elbow. */
    public Series upperArms() {
        return upperArms;
    }

    /** Returns the way from the elbow to the wrist. */
    public Series forearms() {
        return forearms;
    }

    /** The hand's own wrist is the more exact. Where it is lost, the body's stands in, moved by their last difference. */
    private void follow(UprightRecording upright, Side side, NavigableMap<Integer, Sighting> hands) {
        int slot = Landmark.WRIST.slot(side);
        Series body = upright.series(3);
        Series difference = upright.series(3);
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (upright.recording().confidence(frame, slot) >= UprightRecording.SURE) {
                body.set(frame, upright.point(frame, slot).mul(1, 1, 0));
            }
        }
        body.removeSpikes(LEAP);
        IntStream.range(1, upright.frames())
                .filter(frame -> body.distance(frame, body, frame - 1) * upright.fps() > FASTEST)
                .boxed()
                .toList()
                .forEach(frame -> {
                    body.clear(frame - 1);
                    body.clear(frame);
                });
        hands.forEach((frame, hand) -> {
            wrists.set(frame, hand.point(0));
            difference.set(frame, wrists.vector(frame).sub(body.vector(frame)));
        });
        difference.bridge();
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (!wrists.has(frame) && body.get(frame, 1) > (hands.isEmpty() ? RAISED : WELL_RAISED)) {
                wrists.set(frame, body.vector(frame).add(difference.vector(frame)));
            }
        }
        wrists.removeSpikes(LEAP);
    }

    private void addDepth(UprightRecording upright, Side side) {
        ArmDepth estimate = new ArmDepth(upright, side);
        Series depth = upright.series(1);
        for (int frame = 0; frame < upright.frames(); frame++) {
            if (wrists.has(frame)
                    && upright.recording().has(frame, Landmark.SHOULDER.slot(side))
                    && upright.recording().confidence(frame, Landmark.ELBOW.slot(side)) >= LEAST_ELBOW_CONFIDENCE) {
                upperArms.set(frame, estimate.upperArm(frame));
                forearms.set(frame, estimate.forearm(frame, wrists.vector(frame)));
                depth.set(frame, upperArms.get(frame, 2) + forearms.get(frame, 2));
            }
        }
        if (depth.isEmpty()) {
            depth.set(0, ArmDepth.USUAL);
        }
        Series calm = Smoothing.steady(depth.bridge(), 0.025);
        for (int frame = 0; frame < upright.frames(); frame++) {
            wrists.set(frame, wrists.get(frame, 0), wrists.get(frame, 1), Math.max(IN_FRONT, calm.get(frame, 0)));
        }
    }
}
