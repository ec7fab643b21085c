//! Quiet sounds, made by code. Without a sound card there is silence.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod native;

use std::f32::consts::TAU;

#[cfg(target_os = "linux")]
pub use self::alsa::Speaker;
#[cfg(not(target_os = "linux"))]
pub use self::native::Speaker;

const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Refuse,
    Finish,
}

/// A tone that is struck and dies away.
struct Note {
    start: f32,
    hertz: f32,
    loudness: f32,
    /// Seconds to fall to a third.
    decay: f32,
}

impl Sound {
    /// One channel at `SAMPLE_RATE`.
    fn samples(self) -> Vec<i16> {
        let note = |start: f32, hertz: f32, loudness: f32, decay: f32| Note {
            start,
            hertz,
            loudness,
            decay,
        };
        let notes = match self {
            Sound::Place => vec![
                note(0.0, 420.0, 0.12, 0.018),
                note(0.0, 1130.0, 0.07, 0.009),
                note(0.0, 2480.0, 0.03, 0.004),
            ],
            Sound::Refuse => vec![note(0.0, 196.0, 0.10, 0.04)],
            Sound::Finish => vec![
                note(0.0, 523.3, 0.06, 0.12),
                note(0.11, 659.3, 0.06, 0.12),
                note(0.22, 784.0, 0.06, 0.16),
            ],
        };
        let seconds = notes.iter().map(|note| note.start + 6.0 * note.decay).fold(0.0, f32::max);
        let sample = |index: u32| {
            let level: f32 =
                notes.iter().map(|note| note.level(index as f32 / SAMPLE_RATE as f32)).sum();
            (level * f32::from(i16::MAX)) as i16
        };
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }
}

impl Note {
    fn level(&self, time: f32) -> f32 {
        let age = (time - self.start).max(0.0);
        // A millisecond of attack avoids a click.
        self.loudness
            * (age * 1000.0).min(1.0)
            * (-age / self.decay).exp()
            * (TAU * self.hertz * age).sin()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_audible_quiet_and_end_in_silence() {
        for samples in [Sound::Place, Sound::Refuse, Sound::Finish].map(Sound::samples) {
            let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((1000..8000).contains(&peak) && samples.last().unwrap().abs() < 30, "{peak}");
        }
    }
}
