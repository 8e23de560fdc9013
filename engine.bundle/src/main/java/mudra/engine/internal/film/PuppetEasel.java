package mudra.engine.internal.film;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.draw.Camera;
import mudra.api.draw.Perspective;
import mudra.api.draw.Picture;
import mudra.api.draw.Renderer;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Puppet;
import mudra.api.rig.Pose;
import mudra.api.video.Easel;
import mudra.api.video.FilmOptions;
import mudra.engine.internal.decode.Clips;
import mudra.engine.internal.plan.Plan;
import mudra.io.report.FrameNotes;

/** Keeps a puppet, its calibrations and its painter from one clip to the next. */
public final class PuppetEasel implements Easel {
    private static final String NAME = "easel";

    private final Supplier<Plan> plans;
    private final Puppet puppet;
    private final Camera camera;
    private final Renderer.Painter painter;

    /** A clip with no keys on the puppet's rig, by the paradigm's id. */
    private final Map<String, Decoder> rests = new ConcurrentHashMap<>();

    public PuppetEasel(Films films, FilmOptions options) {
        PuppetFilm.checkPixels(NAME, options);
        plans = films.clips().plans();
        puppet = films.bodies()
                .dress(options.look())
                .seenFrom(options.views().get(0))
                .forPosing();
        Decoder idle = rest(Paradigm.DEFAULT_ID);
        camera = Camera.showing(
                new ViewChooser(puppet, idle, idle).workingSpace(options.framing()), options.width(), options.height());
        painter = films.renderer(options).open(camera, options.background());
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public Perspective perspective() {
        return puppet.perspective();
    }

    @Override
    public Pose draw(Clip clip, double time, Picture dest, Notes notes) {
        PuppetFilm.requireSize(dest, camera.width(), camera.height());
        Clips clips = new Clips(plans, notes);
        Decoder rest = rest(
                clips.plan().pipeline(clip.paradigm(), clip.name()).paradigm().id());
        Decoder decoder = clips.decoder(clips.bind(clip, rest.rig()), false);
        Pose pose = decoder.decode(time, decoder.newPose());
        FrameNotes frameNotes = new FrameNotes();
        frameNotes.add(pose);
        frameNotes.report(clip.name(), notes);
        painter.paint(puppet.follow(rest).apply(pose), dest);
        return puppet.shown(pose);
    }

    private Decoder rest(String paradigm) {
        Clips silent = new Clips(plans, Notes.IGNORED);
        return rests.computeIfAbsent(paradigm, id -> silent.decoder(Clips.atRest(NAME, id), puppet.anatomy()));
    }
}
