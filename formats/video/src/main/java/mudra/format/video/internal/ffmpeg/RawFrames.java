package mudra.format.video.internal.ffmpeg;

import mudra.api.draw.Picture;

/** A layout of uncompressed frames that ffmpeg reads. */
interface RawFrames {
    /** Returns ffmpeg's name for the layout. */
    String pixelFormat();

    int width();

    int height();


    /** Converts a picture, whose pixels it may overwrite. Safe on several threads at once. */
    byte[] pack(Picture picture);
}
