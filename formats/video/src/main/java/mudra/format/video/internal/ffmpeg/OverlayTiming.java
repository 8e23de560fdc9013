package mudra.format.video.internal.ffmpeg;

import mudra.api.base.FrameRate;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.io.text.Numbers;

/**
 * When the frames of a video with a signer fall.
 *
 * @param rate at which the signer is drawn
 * @param within how many of those frames fall within the video
 * @param count how many there are in all, with those over the video's held last frame
 * @param lag by which the video's last frame is later than the signer's of that number, in seconds
 * @param repeats whether the video's frames are repeated to reach that rate
 * @param timeBase the unit of the result's times, as a fraction of a second
 */
record OverlayTiming(FrameRate rate, int within, int count, double lag, boolean repeats, String timeBase) {
    /** A difference in length that is not worth a note, in seconds. */
    private static final double SLACK = 0.1;

    /** What a container's rounding may take from a video's length, in seconds. */
    private static final double ROUNDING = 0.002;

    /** Signs are hard to follow if a frame stays for longer than this, in seconds. */
    private static final double JERKY = 0.11;

    private static final FrameRate SMOOTH = new FrameRate(25, 1);

    /** Times a signing of so many seconds over a video. */
    static OverlayTiming of(Packets video, double signing, String place, Notes notes) {
        boolean repeats = video.longestStay() > JERKY;
        FrameRate rate = repeats && video.rate().perSecond() < SMOOTH.perSecond() ? SMOOTH : video.rate();
        double seconds = video.seconds();
        // A frame of the film after the video's last would make the result longer.
        double within = repeats
                ? Math.max(1, Math.rint(seconds * rate.perSecond()))
                : Math.floor(video.lastFrame() * rate.perSecond() + 0.4) + 1;
        boolean outlasts = signing > seconds + ROUNDING;
        double count = outlasts ? Math.max(within, Math.ceil(signing * rate.perSecond() - 1e-6) + 1) : within;
        if (count > Limits.DEFAULT.frames()) {
            throw new MudraException(
                    place,
                    "the result would have more than the limit of " + Limits.DEFAULT.frames() + " frames",
                    "Split it.");
        }
        if (outlasts || signing < seconds - SLACK) {
            notes.add(
                    place,
                    "the signing lasts " + Numbers.format(signing, 2) + " s and the video " + Numbers.format(seconds, 2)
                            + " s, so "
                            + (outlasts ? "the video's last frame is held" : "the signer holds the last pose"));
        }
        if (repeats) {
            notes.add(
                    place,
                    "a frame stays for up to " + Numbers.format(video.longestStay(), 2)
                            + " s, so frames are repeated at " + Numbers.format(rate.perSecond(), 2)
                            + " a second for the signer to move");
        }
        String timeBase = repeats ? rate.denominator() + "/" + rate.numerator() : video.timeBase();
        double lag = repeats ? 0 : video.lastFrame() - rate.timeOf((long) within - 1);
        return new OverlayTiming(rate, (int) within, (int) count, lag, repeats, timeBase);
    }

    /** Returns the filter that times the video's frames. */
    String videoFilter() {
        return repeats ? "fps=" + rate + ":start_time=0,trim=end_frame=" + within : "null";
    }

    /**
     * Returns the filter that times the signer's. Within the video each is offered half a frame early, so that rounded
     * times still pick the nearest. After it, the overlay filter makes a frame at each of the signer's own times.
     */
    String signerFilter() {
        return "settb=AVTB,setpts='PTS+if(lt(N," + within + "),-" + Math.round(rate.timeOf(1) * 500_000) + ","
                + Math.round(lag * 1e6) + ")'";
    }
}
