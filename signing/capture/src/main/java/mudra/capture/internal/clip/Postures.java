package mudra.capture.internal.clip;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mudra.api.base.Side;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.paradigm.Paradigm;
import mudra.capture.internal.body.ArmMotion;
import mudra.capture.internal.body.Shrugs;
import mudra.capture.internal.body.Signer;
import mudra.capture.internal.hand.HandShapes;
import mudra.capture.internal.signal.Series;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.Palms;
import mudra.motion.KeyValues;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes everything but the arms' places: a key for each frame. */
final class Postures {
    private Postures() {}

    static List<Key> keys(Signer signer, Paradigm paradigm) {
        List<List<String>> fingerIds =
                Side.BOTH.stream().map(HandShapes::dimensions).toList();
        List<Key> keys = new ArrayList<>();
        for (int frame = 0; frame < signer.upright().frames(); frame++) {
            KeyValues values =
                    new KeyValues(paradigm, Key.at(signer.time(frame)).ease(Ease.LINEAR));
            Quaterniond toBody = signer.trunkTurn(frame).conjugate();
            if (signer.upright().hasBody()) {
                values.putAngle("b_twist", signer.trunk().get(frame, 0));
                values.putAngle("b_bend", signer.trunk().get(frame, 1));
                values.putAngle("b_lean", signer.trunk().get(frame, 2));
            }
            if (signer.head().isSeen()) {
                Vector3d angles = signer.head()
                        .turn(frame)
                        .premul(toBody)
                        .get(new Matrix3d())
                        .getEulerAnglesYXZ(new Vector3d());
                values.putAngle("h_yaw", angles.y);
                values.putAngle("h_pitch", angles.x);
                values.putAngle("h_roll", angles.z);
            }
            for (Map.Entry<String, Series> part : signer.face().entrySet()) {
                values.put(part.getKey(), part.getValue().get(frame, 0));
            }
            for (ArmMotion arm : signer.arms()) {
                Quaterniond palm = arm.palm(frame);
                if (!arm.isResting(frame)) {
                    palm.premul(toBody);
                }
                values.putPalm(arm.side(), Palms.mirror(arm.side(), palm));
                double[] fingers = arm.fingers(frame);
                for (int i = 0; i < fingers.length; i++) {
                    values.put(fingerIds.get(arm.side().ordinal()).get(i), fingers[i]);
                }
            }
            keys.add(values.key().build());
        }
        return keys;
    }

    /** Adds the shoulders' rise to the key of each frame, if the signer ever shrugs. */
    static void addShrugs(Signer signer, Paradigm paradigm, List<Key> keys) {
        for (Side side : Side.BOTH) {
            Series shrug = Shrugs.angles(signer, side);
            if (IntStream.range(0, keys.size()).allMatch(frame -> shrug.get(frame, 0) == 0)) {
                continue;
            }
            for (int frame = 0; frame < keys.size(); frame++) {
                KeyValues values = new KeyValues(paradigm, keys.get(frame).copyAt(signer.time(frame)));
                values.putAngle(ArmDimensions.shoulder(side).get(0), shrug.get(frame, 0));
                keys.set(frame, values.key().build());
            }
        }
    }
}
