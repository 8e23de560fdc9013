package mudra.notation.internal.manual;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How deep two hands lie in each other, and the way out. */
final class Overlap {
    /** Flesh gives, and the balls are rough: so much overlap is still a touch, in metres. */
    static final double SOFT = 0.003;

    private static final double STEP = 0.002;
    private static final int STEPS = 120;

    /** Two balls, by the vector from the still one to the other and the distance at which they press. */
    private record Pair(Vector3dc apart, double least) {}

    private final List<Pair> pairs = new ArrayList<>();

    Overlap(Body body, Hand mover, Hand still) {
        if (mover.wrist().distance(still.wrist()) > 2 * body.handLength()) {
            return;
        }
        List<HandForm.Ball> others = placed(body, still);
        for (HandForm.Ball ball : placed(body, mover)) {
            for (HandForm.Ball other : others) {
                pairs.add(new Pair(
                        ball.centre().sub(other.centre(), new Vector3d()), ball.radius() + other.radius() - SOFT));
            }
        }
    }

    boolean exists() {
        return pairs.stream().anyMatch(pair -> pair.apart.lengthSquared() < pair.least * pair.least);
    }

    /** Returns the shortest move that clears the mover, of those towards the corners, edges and faces of a cube. */
    Vector3d shortestEscape(Vector3dc preferred) {
        Vector3d best = new Vector3d();
        double least = exists() ? Double.POSITIVE_INFINITY : 0;
        for (int i = 0; i < 27 && least > 0; i++) {
            Vector3d way = new Vector3d(i % 3, i / 3 % 3, i / 9 % 3).sub(1, 1, 1);
            if (way.lengthSquared() > 0) {
                way.mul(escape(way.normalize()));
                double cost = way.length() + 0.4 * way.distance(preferred);
                if (cost < least) {
                    least = cost;
                    best = way;
                }
            }
        }
        return best;
    }

    /** Returns how far the mover must go along a unit vector to be clear. */
    double escape(Vector3dc way) {
        boolean[] blocked = new boolean[STEPS];
        for (Pair pair : pairs) {
            double along = pair.apart.dot(way);
            double square = pair.least * pair.least - pair.apart.lengthSquared() + along * along;
            if (square > 0) {
                int first = Math.max(0, (int) Math.ceil((-along - Math.sqrt(square)) / STEP));
                int last = Math.min(STEPS - 1, (int) Math.floor((-along + Math.sqrt(square)) / STEP));
                for (int step = first; step <= last; step++) {
                    blocked[step] = true;
                }
            }
        }
        int step = 0;
        while (step < STEPS && blocked[step]) {
            step++;
        }
        return step * STEP;
    }

    private static List<HandForm.Ball> placed(Body body, Hand hand) {
        return body.form(hand).balls().stream()
                .map(ball -> new HandForm.Ball(
                        hand.turn().transform(ball.centre(), new Vector3d()).add(hand.wrist()),
                        ball.radius(),
                        ball.digit()))
                .toList();
    }
}
