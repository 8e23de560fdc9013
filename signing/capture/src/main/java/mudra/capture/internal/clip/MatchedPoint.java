package mudra.capture.internal.clip;

import org.joml.Vector3dc;

/**
 * A named point in one frame, from between the shoulders and in the upright recording's axes.
 *
 * @param signer where it is on the signer
 * @param avatar where it is on the reference rig; for a point of a hand, from that hand's wrist
 */
record MatchedPoint(String name, Vector3dc signer, Vector3dc avatar) {}
