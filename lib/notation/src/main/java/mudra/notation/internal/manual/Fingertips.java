package mudra.notation.internal.manual;

import java.util.ArrayList;
import java.util.List;
import mudra.api.rig.Finger;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far the digits that make a handshape stand clear of the rest of the hand, from each side. Lengths are in metres. */
final class Fingertips {
    /** Digits whose tips are this near each other are seen as one. */
    private static final double TOGETHER = 0.028;

    /** A tip that is this near the rest of the hand is tucked in, and one this far from it is quite clear. */
    private static final double TUCKED = 0.03;

    private static final double CLEAR = 0.04;

    /** A tip, by the ways from it to the rest of the hand and the length of the shortest. */
    private record Tip(List<Vector3d> toRest, double room, double weight) {}

    private final List<Tip> tips = new ArrayList<>();

    Fingertips(HandForm form) {
        for (Finger digit : Finger.ALL) {
            Vector3dc tip = form.tip(digit);
            List<Vector3d> toRest = form.balls().stream()
                    .filter(ball ->
                            ball.digit() == null || form.tip(ball.digit()).distance(tip) > TOGETHER)
                    .map(ball -> ball.centre().sub(tip, new Vector3d()))
                    .toList();
            double room = toRest.stream().mapToDouble(Vector3d::length).min().orElseThrow();
            if (room > TUCKED) {
                tips.add(new Tip(toRest, Math.min(CLEAR, room), digit == Finger.THUMB ? 0.5 : 1));
            }
        }
    }

    /** Returns how much of their room the tips keep along a unit vector in the palm's axes, from 0 to 1. */
    double shown(Vector3dc way) {
        double lost = 0;
        double weights = 0;
        for (Tip tip : tips) {
            double nearest = tip.room * tip.room;
            for (Vector3d apart : tip.toRest) {
                double along = apart.dot(way);
                nearest = Math.min(nearest, apart.lengthSquared() - along * along);
            }
            lost += tip.weight * (1 - Math.sqrt(Math.max(0, nearest)) / tip.room);
            weights += tip.weight;
        }
        return 1 - lost / Math.max(1, weights);
    }
}
