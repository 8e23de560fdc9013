package mudra.bench.draw;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Content;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.clip.Key;
import mudra.api.draw.Box;
import mudra.api.draw.Camera;
import mudra.api.draw.DrawList;
import mudra.api.draw.Solids;
import mudra.api.lexicon.SayOptions;
import mudra.api.paradigm.Gaze;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Puppet;
import mudra.api.video.FilmOptions;
import mudra.io.file.FolderContent;
import mudra.puppet.internal.PuppetDresser;

/** The frames that every side draws: some looks, one after another, each signing the same sentence. */
record Scene(Camera camera, List<DrawList> frames) {
    static final int SIZE = 1024;
    static final int BACKGROUND = FilmOptions.DEFAULT.background();
    static final List<String> LOOKS = List.of("signer", "teenager", "grandfather");
    static final int FRAMES_PER_LOOK = 8;

    private static final String SENTENCE = "HELLO MY NAME ANNA NICE MEET YOU LEARN SIGN";

    static Scene signing(Path root) throws IOException {
        // A job hands out pictures, not draw lists, so the puppets are dressed here.
        List<Content> wardrobes = List.of(FolderContent.listed(
                "wardrobe", root.resolve("content/wardrobe/target/classes/wardrobe"), Notes.IGNORED));
        List<DrawList> frames = new ArrayList<>();
        List<Box> views = new ArrayList<>();
        try (Mudra mudra = Mudra.open();
                Job job = mudra.job(Notes.IGNORED)) {
            Clip clip = watchingHand(job, job.say(SENTENCE, SayOptions.DEFAULT).clip());
            for (String look : LOOKS) {
                Puppet puppet = new PuppetDresser().dress(job.look(look), wardrobes, Notes.IGNORED);
                Puppet.Performance performance = puppet.perform(job.decoder(clip, puppet.anatomy()));
                views.add(puppet.bounds(Framing.SIGNING));
                for (int i = 0; i < FRAMES_PER_LOOK; i++) {
                    frames.add(performance.at(clip.duration() * (i + 0.5) / FRAMES_PER_LOOK));
                }
            }
        }
        return new Scene(Camera.showing(views.stream().reduce(Box::union).orElseThrow(), SIZE, SIZE), frames);
    }

    /** Moves the eyes, so that their layers slide. */
    private static Clip watchingHand(Job job, Clip clip) {
        List<Key> keys = List.of(Key.at(0).gaze(Gaze.HAND_R).build());
        return job.edits().withFace(clip, new Clip("gaze", clip.paradigm(), keys, List.of()));
    }

    /** Returns the same frames with meshes alone, which is all that a triangle rasteriser can draw. */
    Scene withoutHands() {
        return new Scene(
                camera,
                frames.stream()
                        .map(frame -> new DrawList(frame.meshes(), Solids.NONE))
                        .toList());
    }
}
