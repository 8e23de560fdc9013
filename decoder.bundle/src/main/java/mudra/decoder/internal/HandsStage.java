package mudra.decoder.internal;

import mudra.api.base.Side;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Finger;
import mudra.api.rig.Rig;
import mudra.kinematics.ArmDimensions;
import mudra.kinematics.FingerAngles;
import mudra.kinematics.HandPoser;
import org.osgi.service.component.annotations.Component;

/** Turns the palms in the body frame, and shapes the fingers. The arms then carry them to their places. */
@Component
public final class HandsStage implements Stage {
    @Override
    public String id() {
        return "hands";
    }

    @Override
    public Phase phase() {
        return Phase.DECODE;
    }

    @Override
    public Step bind(Paradigm paradigm, Rig rig) {
        return BothSides.of(side -> hand(paradigm, rig, side));
    }

    private static Step hand(Paradigm paradigm, Rig rig, Side side) {
        HandPoser poser = new HandPoser(rig.anatomy(), side, FingerAngles.of(paradigm));
        int[] palm =
                ArmDimensions.palm(side).stream().mapToInt(paradigm::indexOf).toArray();
        int[] fold = perFinger(paradigm, side, "_fold");
        int[] aside = perFinger(paradigm, side, "_side");
        int[] curl = perFinger(paradigm, side, "_curl");
        Finger[] fingers = Finger.values();
        int roll = paradigm.indexOf(side.id("g_thumb_roll"));
        return (sample, pose) -> {
            poser.deferPalm(pose, sample.value(palm[0]), sample.value(palm[1]), sample.value(palm[2]));
            for (int i = 0; i < fold.length; i++) {
                poser.deferDigit(
                        pose,
                        fingers[i],
                        sample.value(fold[i]),
                        sample.value(aside[i]),
                        sample.value(curl[i]),
                        sample.value(roll));
            }
        };
    }

    private static int[] perFinger(Paradigm paradigm, Side side, String ending) {
        return Finger.ALL.stream()
                .mapToInt(finger -> paradigm.indexOf(side.id("g_" + finger.id() + ending)))
                .toArray();
    }
}
