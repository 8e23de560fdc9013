package mudra.capture.internal.hand;

import java.util.List;
import mudra.kinematics.Palms;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Chooses among the palms that explain each flat picture of a hand: the easiest way through the whole recording. */
final class FlatPalms {
    /** Costs in the fit's mm², for a squared radian of turning between frames, and of bending the wrist. */
    private static final double TURNING = 600;

    private static final double BENDING = 150;

    /** The cost of the palm that a forearm finds hardest, against the easiest. */
    private static final double STRAIN = 250;

    /** The middle of a forearm's range: fingers up and forward, palm inward. */
    private static final Quaterniondc EASIEST = Palms.facing(new Vector3d(0, 1, 1), new Vector3d(-1, 0, 0));

    private FlatPalms() {}

    /**
     * Returns one of the candidates of each sighting.
     *
     * @param forearms the direction of the forearm in each, mirrored as the palms are; 0 if unknown
     */
    static List<HandFit.Result> choose(List<List<HandFit.Result>> candidates, List<Vector3d> forearms) {
        int[][] cameFrom = new int[candidates.size()][];
        double[] costs = {};
        for (int step = 0; step < candidates.size(); step++) {
            List<HandFit.Result> now = candidates.get(step);
            double[] next = new double[now.size()];
            cameFrom[step] = new int[now.size()];
            for (int i = 0; i < next.length; i++) {
                Quaterniondc palm = now.get(i).palm();
                double[] ways = costs.clone();
                for (int j = 0; j < ways.length; j++) {
                    double cosine =
                            Math.abs(palm.dot(candidates.get(step - 1).get(j).palm()));
                    ways[j] += TURNING * Math.pow(2 * Math.acos(Math.min(1, cosine)), 2);
                }
                cameFrom[step][i] = least(ways);
                next[i] = (step == 0 ? 0 : ways[cameFrom[step][i]])
                        + now.get(i).cost()
                        + effort(palm, forearms.get(step));
            }
            costs = next;
        }
        HandFit.Result[] chosen = new HandFit.Result[candidates.size()];
        int pick = least(costs);
        for (int step = chosen.length - 1; step >= 0; step--) {
            chosen[step] = candidates.get(step).get(pick);
            pick = cameFrom[step][pick];
        }
        return List.of(chosen);
    }

    private static double effort(Quaterniondc palm, Vector3dc forearm) {
        double bend =
                forearm.length() > 0 ? palm.transform(new Vector3d(0, 1, 0)).angle(forearm) : 0;
        return BENDING * bend * bend + STRAIN * (1 - Math.pow(palm.dot(EASIEST), 2));
    }

    private static int least(double[] costs) {
        int best = 0;
        for (int i = 1; i < costs.length; i++) {
            best = costs[i] < costs[best] ? i : best;
        }
        return best;
    }
}
