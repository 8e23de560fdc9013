package mudra.format.video.internal.atlas;

import mudra.format.video.internal.frames.Region;

/**
 * One frame of an atlas.
 *
 * @param onPage where its pixels lie on its page
 * @param inFrame where they belong in the film's frame
 */
record AtlasFrame(int page, Region onPage, Region inFrame) {}
