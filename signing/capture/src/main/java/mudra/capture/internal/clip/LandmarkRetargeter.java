package mudra.capture.internal.clip;

import java.util.ArrayList;
import java.util.List;
import mudra.api.base.MudraException;
import mudra.api.base.Source;
import mudra.api.capture.Recording;
import mudra.api.capture.Retargeter;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.capture.internal.body.RestPose;
import mudra.capture.internal.body.Signer;
import org.osgi.service.component.annotations.Component;

/** Turns a signer's movement into a clip that any body can play. */
@Component
public final class LandmarkRetargeter implements Retargeter {
    @Override
    public Clip retarget(Recording recording, Source source, ReadContext context) {
        Signer signer = Signer.of(
                        recording,
                        new RestPose(context.paradigm(), context.reference()),
                        note -> context.notes().add(source.name(), note))
                .orElseThrow(() -> new MudraException(
                        source.name(),
                        "no frame shows both shoulders or a hand",
                        "Track the video again with the signer's upper body in the picture."));
        String paradigm = context.paradigm().id();
        List<Key> keys = new ArrayList<>(Postures.keys(signer, context.paradigm()));
        // Where a wrist must go depends on where the head and the fingers are, so those are decoded first.
        // The plain paradigm leaves each palm as it is given, though the arms still hang.
        Decoder postures = context.decoder(new Clip(source.name(), Paradigm.DEFAULT_ID, keys, List.of()));
        for (Key arms : new ArmKeys(signer, postures).keys()) {
            int frame = (int) Math.round(arms.time() * signer.upright().fps());
            keys.set(
                    frame,
                    arms.copyAt(arms.time()).values(keys.get(frame).values()).build());
        }
        Postures.addShrugs(signer, context.paradigm(), keys);
        return new Clip(source.name(), paradigm, keys, List.of(SignSpan.mark(signer, source.stem())));
    }
}
