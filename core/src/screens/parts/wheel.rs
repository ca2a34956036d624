//! The arithmetic disk: two numbers, and a window each for plus, minus and times.

use kurbo::{Point, Rect};

use super::{coin, plaque};
use crate::art::{Sprite, palette};
use crate::rules::{ArithmeticDisk, Coin, Sign};
use crate::scene::Canvas;
use crate::words::Words;

/// The window of `lit` stands out, and the others are small and grey.
pub fn draw(
    canvas: &mut Canvas,
    words: &Words,
    disk: ArithmeticDisk,
    lit: Option<Sign>,
    rect: Rect,
) {
    canvas.at(rect.center(), rect.size().min_side() / 400.0, |canvas| {
        canvas.sprite(Sprite::SUM_DISK, Point::ZERO, 400.0);
        // The larger number comes first, or the minus window would read as 3 − 8 = 5.
        let [first, second] = disk.0.map(Coin::value);
        for (value, x) in [(first.max(second), -48.0), (first.min(second), 48.0)] {
            coin::draw(canvas, value, (x, -88.0), 88.0);
        }
        for (problem, x) in disk.windows().into_iter().zip([-94.0, 0.0, 94.0]) {
            let sign = problem.sign();
            let (colour, zoom) = match lit {
                Some(lit) if lit == sign => (plaque::sign_colour(sign), 1.12),
                Some(_) => (palette::INK_SOFT, 0.74),
                None => (plaque::sign_colour(sign), 1.0),
            };
            let window = |canvas: &mut Canvas| {
                canvas.round_box(Rect::new(-43.0, -62.0, 43.0, 58.0), 18.0, colour);
                canvas.text(&words.written_sign(sign), (0.0, -37.0), 62.0, palette::WHITE);
                canvas.round_box(Rect::new(-38.0, -12.0, 38.0, 53.0), 13.0, palette::WHITE);
                canvas.number(problem.result(), Rect::new(-35.0, -10.0, 35.0, 51.0), colour);
            };
            let y = if x == 0.0 { 52.0 } else { 26.0 };
            canvas.at((x, y), zoom, window);
        }
    });
}
