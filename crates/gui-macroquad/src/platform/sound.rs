//! Quiet sounds, made by code. Without a sound card there is silence.

use std::f32::consts::TAU;

use crate::action::Sound;

pub const SAMPLE_RATE: u32 = 44_100;

/// A tone that is struck and dies away.
struct Note {
    start: f32,
    hertz: f32,
    loudness: f32,
    /// Seconds to fall to a third.
    decay: f32,
}

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Place => &[
            Note { start: 0.0, hertz: 420.0, loudness: 0.12, decay: 0.018 },
            Note { start: 0.0, hertz: 1130.0, loudness: 0.07, decay: 0.009 },
            Note { start: 0.0, hertz: 2480.0, loudness: 0.03, decay: 0.004 },
        ],
        Sound::Refuse => &[Note { start: 0.0, hertz: 196.0, loudness: 0.10, decay: 0.04 }],
        Sound::Finish => &[
            Note { start: 0.0, hertz: 523.3, loudness: 0.06, decay: 0.12 },
            Note { start: 0.11, hertz: 659.3, loudness: 0.06, decay: 0.12 },
            Note { start: 0.22, hertz: 784.0, loudness: 0.06, decay: 0.16 },
        ],
        Sound::Win => &[
            Note { start: 0.0, hertz: 523.3, loudness: 0.06, decay: 0.08 },
            Note { start: 0.09, hertz: 659.3, loudness: 0.06, decay: 0.08 },
            Note { start: 0.18, hertz: 784.0, loudness: 0.06, decay: 0.08 },
            Note { start: 0.27, hertz: 1046.5, loudness: 0.06, decay: 0.1 },
            Note { start: 0.45, hertz: 784.0, loudness: 0.04, decay: 0.22 },
            Note { start: 0.45, hertz: 1046.5, loudness: 0.05, decay: 0.22 },
            Note { start: 0.45, hertz: 1318.5, loudness: 0.05, decay: 0.22 },
        ],
        Sound::Loss => &[
            Note { start: 0.0, hertz: 392.0, loudness: 0.06, decay: 0.14 },
            Note { start: 0.2, hertz: 311.1, loudness: 0.06, decay: 0.22 },
        ],
    }
}

/// One channel at `SAMPLE_RATE`.
pub fn samples(sound: Sound) -> Vec<i16> {
    let notes = notes(sound);
    let seconds = notes.iter().map(Note::end).fold(0.0, f32::max);
    let sample = |index: u32| {
        let time = index as f32 / SAMPLE_RATE as f32;
        let level: f32 = notes.iter().map(|note| note.level(time)).sum();
        (level * f32::from(i16::MAX)) as i16
    };
    (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
}

impl Note {
    /// When it can no longer be heard.
    fn end(&self) -> f32 {
        self.start + 6.0 * self.decay
    }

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
        for samples in Sound::ALL.map(samples) {
            let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((1000..8000).contains(&peak) && samples.last().unwrap().abs() < 30, "{peak}");
        }
    }
}
