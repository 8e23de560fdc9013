import type { JSX } from "preact";
import { useThumbnail } from "./thumbnails";

interface Props {
  title: string;
  description?: string;
  /** With no picture, it stands for wearing nothing. */
  picture?: string;
  chosen: boolean;
  onChoose: () => void;
}

export function Tile({ title, description, picture, chosen, onChoose }: Props): JSX.Element {
  const thumbnail = useThumbnail(picture);
  return (
    <button type="button" class="dress-tile stack" title={description} aria-pressed={chosen} onClick={onChoose}>
      {thumbnail ? <img src={thumbnail} alt="" /> : <span class={picture ? "dress-awaited" : "dress-none"} />}
      {title}
    </button>
  );
}
