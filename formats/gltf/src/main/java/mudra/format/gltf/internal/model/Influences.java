package mudra.format.gltf.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which joints of a skin move each vertex of one primitive, and how much. */
final class Influences {
    private static final int PER_SET = 4;
    private static final int MOST_SETS = 4;

    private final List<double[]> joints = new ArrayList<>();
    private final List<double[]> weights = new ArrayList<>();

    /** Reads those of a primitive whose skin has so many joints. */
    void read(GltfFile file, Primitive primitive, int jointCount) {
        for (int set = 0; set < MOST_SETS && primitive.json().path("attributes").has("JOINTS_" + set); set++) {
            double[] named = primitive.attribute("JOINTS_" + set, PER_SET);
            double[] shares = primitive.attribute("WEIGHTS_" + set, PER_SET);
            if (named.length != PER_SET * primitive.vertexCount() || shares.length != named.length) {
                throw file.damaged(primitive.place(), "its positions, joints and weights differ in number");
            }
            for (int i = 0; i < named.length; i++) {
                int joint = (int) named[i];
                if (jointCount == 0 || (shares[i] > 0 && (joint < 0 || joint >= jointCount))) {
                    throw file.damaged(primitive.place(), "a vertex names joint " + joint + " of " + jointCount);
                }
            }
            joints.add(named);
            weights.add(shares);
        }
    }

    /** Returns weights by joint, which add up to 1. A vertex without any follows the first joint. */
    Map<Integer, Double> of(int vertex) {
        Map<Integer, Double> byJoint = new HashMap<>();
        for (int set = 0; set < joints.size(); set++) {
            for (int i = PER_SET * vertex; i < PER_SET * (vertex + 1); i++) {
                if (weights.get(set)[i] > 0) {
                    byJoint.merge((int) joints.get(set)[i], weights.get(set)[i], Double::sum);
                }
            }
        }
        double total = byJoint.values().stream().mapToDouble(weight -> weight).sum();
        byJoint.replaceAll((joint, weight) -> weight / total);
        return total > 0 ? byJoint : Map.of(0, 1.0);
    }
}
