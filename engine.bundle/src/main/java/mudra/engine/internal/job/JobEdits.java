package mudra.engine.internal.job;

import java.util.List;
import mudra.api.Edits;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Difference;
import mudra.api.rig.Anatomy;
import mudra.engine.internal.decode.Clips;
import mudra.engine.internal.decode.Versions;
import mudra.motion.ClipEdits;

/** Cuts, overlays and compares clips in a job's plan. */
record JobEdits(Clips clips) implements Edits {
    @Override
    public Clip cut(Clip clip, double from, double to) {
        return ClipEdits.cut(clips.timeline(clip), from, to);
    }

    @Override
    public Clip withFace(Clip clip, Clip face) {
        return clips.withFace(clip, face);
    }

    @Override
    public Difference difference(Clip first, Clip second, Anatomy anatomy, Side side) {
        return new Versions(clips).difference(first, second, anatomy, List.of(side));
    }
}
