//! The window's icon.

use macroquad::math::{Vec3, vec2};
use macroquad::miniquad::conf::Icon;

use super::wood::{DARK, PALE, opaque};

/// Three stones in a row on wood.
pub fn icon() -> Icon {
    Icon { small: icon_pixels(), medium: icon_pixels(), big: icon_pixels() }
}

fn icon_pixels<const BYTES: usize>() -> [u8; BYTES] {
    const STONE_RADIUS: f32 = 0.185;
    const BLACK: Vec3 = Vec3::splat(25.0);
    const WHITE: Vec3 = Vec3::splat(250.0);

    let side = (BYTES / 4).isqrt();
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.chunks_mut(4).enumerate() {
        let place = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        let mut colour = PALE.lerp(DARK, 0.4);
        for (along, stone) in [(0.23, BLACK), (0.5, WHITE), (0.77, BLACK)] {
            let depth = STONE_RADIUS - place.distance(vec2(along, 1.0 - along));
            let covered = (depth * side as f32 + 0.5).clamp(0.0, 1.0);
            colour = colour.lerp(stone, covered);
        }
        pixel.copy_from_slice(&opaque(colour));
    }
    bytes
}
