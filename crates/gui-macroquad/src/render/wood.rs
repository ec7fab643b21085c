//! The board's wood, made by code.

use macroquad::math::{Vec2, Vec3, vec2, vec3};
use macroquad::rand::RandGenerator;
use macroquad::texture::Texture2D;

pub const PALE: Vec3 = vec3(235.0, 195.0, 125.0);
pub const DARK: Vec3 = vec3(198.0, 143.0, 72.0);
/// The grain runs down the board, so the texture needs far fewer rows than columns.
const WOOD_WIDTH: u16 = 1024;
const WOOD_HEIGHT: u16 = 96;

/// Smooth noise from 0 to 1, with a random value at each whole coordinate.
struct Noise {
    values: Vec<f32>,
}

impl Noise {
    fn new() -> Noise {
        let random = RandGenerator::new();
        random.srand(5);
        Noise { values: (0..1 << 14).map(|_| random.gen_range(0.0, 1.0)).collect() }
    }

    fn at(&self, place: Vec2) -> f32 {
        let corner = place.floor();
        let within = place - corner;
        let eased = within * within * (3.0 - 2.0 * within);
        let value = |right: usize, down: usize| {
            let index = corner.x as usize + right + 1031 * (corner.y as usize + down);
            self.values[index % self.values.len()]
        };
        let row = |down: usize| value(0, down) + (value(1, down) - value(0, down)) * eased.x;
        row(0) + (row(1) - row(0)) * eased.y
    }
}

/// Straight-grained wood: wide bands, growth lines that wander a little, and fine pores.
pub fn wood() -> Texture2D {
    let noise = Noise::new();
    let size = vec2(WOOD_WIDTH.into(), WOOD_HEIGHT.into());
    let mut bytes = Vec::new();
    for row in 0..WOOD_HEIGHT {
        for column in 0..WOOD_WIDTH {
            let place = vec2(column.into(), row.into()) / size;
            let wandered = vec2(place.x + 0.022 * noise.at(place * vec2(4.0, 2.2) + 40.0), place.y);
            let bands = noise.at(wandered * vec2(9.0, 0.8));
            let lines = noise.at(wandered * vec2(130.0, 1.5) + 7.0).powi(3);
            let pores = noise.at(wandered * vec2(480.0, 14.0) + 3.0);
            bytes.extend(opaque(PALE.lerp(DARK, 0.26 * bands + 0.3 * lines + 0.16 * pores)));
        }
    }
    Texture2D::from_rgba8(WOOD_WIDTH, WOOD_HEIGHT, &bytes)
}

pub fn opaque(colour: Vec3) -> [u8; 4] {
    [colour.x as u8, colour.y as u8, colour.z as u8, u8::MAX]
}
