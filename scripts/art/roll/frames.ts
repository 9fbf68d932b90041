import { Picture } from '../picture.ts';

export function cropped(picture: Picture, left: number, top: number, width: number, height: number): Picture {
  return new Picture(width, height).stamp(picture, -left, -top);
}

export function framesOf(count: number, draw: (share: number) => Picture): Picture[] {
  return Array.from({ length: count }, (_, index) => draw(index / count));
}
