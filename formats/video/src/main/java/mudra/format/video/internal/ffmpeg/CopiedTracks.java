package mudra.format.video.internal.ffmpeg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;

/** Carries a video's sound and subtitles into the result. The video is input 1. Tracks of data are left out. */
final class CopiedTracks {
    private static final Pattern STREAM =
            Pattern.compile("(?m)^ {2,4}Stream #0:(\\d+)[^:\\n]*: (Audio|Subtitle): (\\w+)");
    private static final Set<String> TEXT_SUBTITLES = Set.of("mov_text", "subrip", "ass", "ssa", "webvtt", "text");

    private final Path video;
    private final Codec codec;
    private final Ffmpeg ffmpeg;
    private final Notes notes;
    final List<String> options = new ArrayList<>();
    private int sounds;
    private boolean encodesSound;

    /** A track of sound or of subtitles, with its number among all of the file's. */
    record Track(int index, boolean isSound, String codec) {}

    CopiedTracks(Path video, List<Track> tracks, Codec codec, Ffmpeg ffmpeg, Notes notes) {
        this.video = video;
        this.codec = codec;
        this.ffmpeg = ffmpeg;
        this.notes = notes;
        for (Track track : tracks) {
            if (track.isSound()) {
                addSound(track);
            } else {
                addSubtitles(track);
            }
        }
        if (sounds == 0 && tracks.stream().anyMatch(Track::isSound)) {
            throw new MudraException(
                    video.toString(),
                    "ffmpeg can decode none of its sound, so the result would be silent",
                    "Export the video with AAC sound, or with none.");
        }
    }

    /** Finds the tracks in what ffmpeg logs about its input. A broadcast lists a track under each of its programmes. */
    static List<Track> listedIn(String description) {
        return STREAM.matcher(description)
                .results()
                .map(line ->
                        new Track(Integer.parseInt(line.group(1)), line.group(2).equals("Audio"), line.group(3)))
                .distinct()
                .toList();
    }

    boolean encodesSound() {
        return encodesSound;
    }

    private void addSound(Track track) {
        boolean suits = codec.sounds().contains(track.codec());
        if (suits && canBeCopied(track)) {
            options.addAll(List.of("-map", "1:" + track.index(), "-c:a:" + sounds++, "copy"));
        } else if (succeeds(track, "-frames:a 1 -f null -", line -> {})) {
            options.addAll(List.of("-map", "1:" + track.index(), "-c:a:" + sounds, codec.audioEncoder()));
            // Where an edit list joins two stretches, the decoder gives samples that their times say are not played.
            options.addAll(List.of(
                    "-filter:a:" + sounds++, SoundTrack.COMMON_LAYOUT + ",aresample=async=1:min_hard_comp=0.01"));
            encodesSound = true;
            notes.add(
                    video.toString(),
                    "its " + track.codec() + " sound is encoded again with " + codec.audioEncoder()
                            + (suits ? ", to follow its cuts" : ", to suit a ." + codec.container()));
        } else {
            notes.add(
                    video.toString(),
                    "ffmpeg cannot decode the sound of track " + track.index()
                            + (track.codec().equals("none") ? "" : " (" + track.codec() + ")")
                            + ", so that track is left out");
        }
    }

    private void addSubtitles(Track track) {
        if (TEXT_SUBTITLES.contains(track.codec())) {
            options.addAll(List.of("-map", "1:" + track.index(), "-c:s", codec.subtitleEncoder()));
        } else {
            notes.add(
                    video.toString(),
                    "the " + track.codec() + " subtitles of track " + track.index() + " do not suit a ."
                            + codec.container() + ", and are left out");
        }
    }

    /** A copy would play what an edit list has cut out. */
    private boolean canBeCopied(Track track) {
        Packets packets = new Packets();
        return succeeds(track, "-c copy" + Packets.LISTING, packets::read) && !packets.hasCuts();
    }

    private boolean succeeds(Track track, String output, Consumer<String> lines) {
        return ffmpeg.read(video, "-map 0:" + track.index() + " " + output, video.toString(), "Try again.", lines)
                .succeeded();
    }
}
